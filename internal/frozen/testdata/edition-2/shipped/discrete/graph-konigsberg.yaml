kind: graph
edges: A-B A-B A-C A-C A-D B-D C-D
at: {A: [0, 0], B: [0, 1], C: [0, -1], D: [1.6, 0]}
expect: {edges: 7, euler: none}
caption: 'The bridges of Königsberg. All four vertices have odd degree, so no walk crosses each bridge once.'
