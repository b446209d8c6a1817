kind: graph
edges: a-b a-c a-d b-e b-f d-g d-h d-i f-j f-k h-l
layout: tree
expect: {vertices: 12, edges: 11}
caption: 'A tree with root $a$, of height 3. It has one edge fewer than it has vertices.'
