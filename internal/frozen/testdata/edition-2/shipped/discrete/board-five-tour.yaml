kind: board
size: 5
shade: chess
solve: knights-tour
items: {3 3: white knight}
each: {view: [solution, numbers]}
expect: {solutions: [64, 64]}
caption: 'A knight’s tour from the middle of a $5 \times 5$ board. It cannot close, since the number of squares is odd.'
