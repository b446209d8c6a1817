kind: triomino
size: 8
covered: [6, 3]
steps: all
expect: {steps: 3, pieces: 21}
caption: 'Each level quarters every board, and lays one triomino so that each quarter lacks a square.'
