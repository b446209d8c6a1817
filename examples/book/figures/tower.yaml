kind: hanoi
discs: 3
steps: [0, 3, 4, last]
across: 2
caption: 'Move two discs aside, then the largest, then the two again: \fact{moves} moves.'
