kind: triomino
size: 8
covered: random
