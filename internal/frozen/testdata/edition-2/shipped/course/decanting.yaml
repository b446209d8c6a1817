kind: jugs
jugs: [8, 5, 3]
start: [8, 0, 0]
target: [4, 4, 0]
tap: false
expect: {moves: 7}
caption: 'Eight pints are halved in \fact{moves} pourings.'
