kind: tiling
board: 12x12
pieces: T4
seed: 1
expect: {pieces: 36}
caption: 'T-tetrominoes tile a square whose side is a multiple of 4.'
