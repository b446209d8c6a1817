kind: matchsticks
pile: 9
take: [1, 2]
view: strategy
expect: {winner: second}
caption: 'The second player makes each round up to three.'
