# Two players take matches from a pile.
kind: matchsticks
pile: 11
take: 1..4      # or a list: [1, 3, 4]
last: wins      # or loses
view: solution  # or problem, strategy, or play with play: [1, 1, 4]
expect: {winner: first, losing: [0, 5, 10]}
caption: 'The losing positions recur with period \fact{period}. Each arrow is a winning move.'
