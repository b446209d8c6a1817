# A game of Nim, with best play.
edition: 2
kind: matchsticks
piles: [1, 2, 4]
take: any
players: [Ann, Bob]
steps: all
expect: {winner: first}
