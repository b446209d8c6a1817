kind: matchsticks
pile: 11
take: 1..4
view: strategy
expect: {winner: first, moves: [1]}
caption: 'The first player leaves a multiple of five, and then makes each round up to five.'
