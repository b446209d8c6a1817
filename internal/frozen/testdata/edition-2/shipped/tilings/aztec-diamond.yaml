kind: tiling
board: aztec 24
pieces: domino
seed: 1
width: 96mm
expect: {pieces: 600}
caption: 'A random domino tiling of an Aztec diamond is frozen outside a circle.'
