kind: graph
panels:
  - {columns: [a b c, 1..4], edges: a->3 b->4 c->1, label: one-to-one}
  - {columns: [a b c d, 1..3], edges: a->2 b->1 c->3 d->2, label: onto}
expect: {matching: [3, 3]}
caption: 'A function that is one-to-one but not onto, and one that is onto but not one-to-one.'
