kind: board
size: 3x4
solve: knights-tour
steps: all
expect: {steps: 11}
caption: 'A knight visits all \fact{cells} squares in \fact{steps} moves.'
