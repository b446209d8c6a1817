kind: graph
edges: a-b-c-d-a-c b-d d-e-c
at: {a: [0, 0], b: [2, 0], c: [2, 2], d: [0, 2], e: [1, 3.2]}
solve: euler
expect: {euler: path}
caption: 'An Euler path must run between the two vertices of odd degree.'
