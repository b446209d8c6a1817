kind: matchsticks
pile: 11
take: 1..4
view: play
play: [1, 1, 4, 2, 3]
expect: {winner: first}
caption: 'A game from \fact{pile} matches. Those that a move takes are drawn in outline.'
