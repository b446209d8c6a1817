# A grid with things on it.
kind: board
size: 8  # or 3x4: rows x columns
shade: chess
items: {d5: white queen}  # also black, white, black knight, '$x$'; a cell is c3 or 6 3
solve: queens  # or knights-tour, lattice-paths; view: problem leaves the answer out
expect: {solutions: 8}
caption: 'One of the \fact{solutions} ways to add seven queens to the white one, with none attacking another.'
