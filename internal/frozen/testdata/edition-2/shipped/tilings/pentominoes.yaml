kind: tiling
pieces: pentominoes
view: pieces
caption: 'The twelve pentominoes.'
