# Two piles, each with its own rule.
edition: 2
kind: matchsticks
piles: [{pile: 12, take: [1, 3, 4]}, {pile: 8, take: 1..2}]
view: grundy
expect: {grundy: [3, 2], winner: first}
caption: 'A winning move makes the two mex numbers equal.'
