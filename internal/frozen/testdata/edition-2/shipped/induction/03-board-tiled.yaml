extends: 02-board.yaml
view: solution
expect: {pieces: 21}
caption: 'The board, tiled with \fact{pieces} triominoes.'
