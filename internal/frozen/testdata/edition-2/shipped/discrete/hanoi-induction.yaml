kind: hanoi
discs: 5
view: step
each: {step: [0, 15, 16, 31]}
columns: 2
label: 'after \fact{step} moves'
expect: {moves: [31, 31, 31, 31]}
caption: 'Move all but the largest disc aside, move the largest, and bring the others back onto it.'
