# Nim: add the piles in binary, and make every column even.
edition: 2
kind: matchsticks
piles: [3, 4, 5]
take: any
view: grundy
expect: {nim-sum: 2, winner: first}
caption: 'The nim-sum is \fact{nim-sum}, so the \fact{winner} player wins.'
