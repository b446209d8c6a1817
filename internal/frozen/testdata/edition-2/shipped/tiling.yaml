# Any board, any pieces.
kind: tiling
board: 6x10          # or aztec 4, triangle 6, hexagon 2 3 4, or a picture: .oo ooo oox
pieces: pentominoes  # or domino, L3, T4, 2x3, lozenge, a picture, or a list of these
view: solution       # or problem, pieces or all
expect: {pieces: 12}
caption: 'The \fact{pieces} pentominoes fill a rectangle.'
