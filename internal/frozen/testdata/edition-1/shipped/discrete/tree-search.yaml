kind: graph
edges: 8-3 8-10 3-1 3-6 6-4 6-7 10-. 10-14 14-13 14-.
layout: tree
names: inside
expect: {vertices: 9}
caption: 'A binary search tree: smaller keys lie to the left, and larger keys to the right.'
