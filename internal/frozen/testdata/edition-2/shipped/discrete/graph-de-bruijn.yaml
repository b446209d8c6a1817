kind: graph
edges: 00->00:0 00->01:1 01->10:0 01->11:1 10->00:0 10->01:1 11->10:0 11->11:1
names: inside
expect: {euler: circuit}
caption: 'The labels along any Euler circuit spell a cycle that holds each string of three bits once.'
