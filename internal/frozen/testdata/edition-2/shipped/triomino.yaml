# A square board with one square covered, tiled with L-triominoes.
kind: triomino
size: 8
covered: [6, 3]  # row, column, from 1 at the top left; or c3
view: solution   # or problem, or step
expect: {pieces: 21}
caption: 'The other \fact{cells} squares take \fact{pieces} triominoes.'
