kind: graph
family: subsets a b c
expect: {vertices: 8, edges: 12}
caption: 'The subsets of $\{a, b, c\}$, ordered by inclusion.'
