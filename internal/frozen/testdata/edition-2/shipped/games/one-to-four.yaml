kind: matchsticks
pile: 29
take: 1..4
expect: {losing: [0, 5, 10, 15, 20, 25], period: 5}
caption: 'When a move takes one to four matches, the multiples of \fact{period} are losing.'
