# Ann leaves a nim-sum of 0, and so has a reply to whatever Bob does.
edition: 2
kind: matchsticks
piles: [2, 3, 5]
take: any
players: [Ann, Bob]
play: [{take: 4, from: 3}, {take: 3, from: 2}]
steps: all
