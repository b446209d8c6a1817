kind: tiling
lattice: triangle
board: |
  ......oooooooooooo
  .....oooooooooooo
  ....oooooooooooo
  ...oooooooooooo
  ..oooooooooooo
  .oooooooooooo
pieces: hexiamonds
expect: {pieces: 12}
caption: 'The \fact{pieces} hexiamonds fill a rhombus.'
