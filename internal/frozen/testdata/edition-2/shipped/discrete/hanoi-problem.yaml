kind: hanoi
discs: 6
view: problem
expect: {moves: 63}
caption: 'Carry the tower to peg C, one disc at a time and never onto a smaller one.'
