kind: board
size: 8
shade: chess
coordinates: true
solve: queens
expect: {solutions: 92}
caption: 'One of the \fact{solutions} solutions of the eight queens puzzle.'
