kind: board
size: 8
shade: chess
solve: knights-tour
closed: true
expect: {solvable: true}
caption: 'A closed knight’s tour is a Hamilton circuit of the graph of knight’s moves.'
