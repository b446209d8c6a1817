kind: tiling
board: hexagon 5 5 5
pieces: lozenge
seed: 1
expect: {tilings: 267227532}
caption: 'Lozenges in a hexagon look like cubes stacked in a corner.'
