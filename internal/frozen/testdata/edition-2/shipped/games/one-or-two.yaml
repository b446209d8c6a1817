kind: matchsticks
pile: 9
take: [1, 2]
expect: {losing: [0, 3, 6, 9], period: 3}
caption: 'When a move takes one match or two, the multiples of \fact{period} are losing.'
