kind: tiling
board: 4x4
pieces: domino
view: all
distinct: true
expect: {tilings: 36, distinct: 9}
caption: 'Up to symmetry, the \fact{tilings} domino tilings of a square of side 4 come to \fact{distinct}.'
