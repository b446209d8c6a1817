kind: hanoi
discs: 3
expect: {moves: 7}
caption: 'Three discs take \fact{moves} moves.'
