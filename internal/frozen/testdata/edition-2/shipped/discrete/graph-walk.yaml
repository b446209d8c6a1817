kind: graph
edition: 2
edges: a-b-c-a c-d-e-c b-d
path: a b c d e c a
notes: {a: start}
caption: A closed trail that is no cycle, since it passes $c$ twice.
