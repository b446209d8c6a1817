kind: graph
family: search-tree 8 3 10 1 6 14 4 7 13
expect: {vertices: 9}
caption: 'A binary search tree: smaller keys lie to the left, and larger keys to the right.'
