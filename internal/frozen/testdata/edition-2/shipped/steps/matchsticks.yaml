kind: matchsticks
pile: 11
take: 1..4
play: [1, 1, 4, 2, 3]
players: [Ann, Ben]
steps: all
expect: {winner: first}
caption: 'Ann wins by always leaving a multiple of five.'
