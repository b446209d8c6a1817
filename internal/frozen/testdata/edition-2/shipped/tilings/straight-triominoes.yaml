kind: tiling
board: 8x8
covered: [3, 3]
pieces: I3
shade: diagonals 3
expect: {tilings: 356}
caption: 'Each straight triomino covers one square of each of the three shades.'
