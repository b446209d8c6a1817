kind: tiling
board: hexagon 2 2 2
pieces: lozenge
seed: 3
solution: |
  .aabcc.
  deebfgg
  dhhifjj
  .kkill.
