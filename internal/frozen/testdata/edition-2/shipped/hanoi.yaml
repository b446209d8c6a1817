# The Tower of Hanoi, carried from peg A to peg C.
kind: hanoi
discs: 3
view: solution  # or problem, or step with step: 4
expect: {moves: 7}
caption: 'Three discs take \fact{moves} moves.'
