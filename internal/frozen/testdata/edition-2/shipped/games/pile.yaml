kind: matchsticks
pile: 11
take: 1..4
view: problem
expect: {winner: first}
caption: 'Take one to four matches in turn. Whoever takes the last one wins.'
