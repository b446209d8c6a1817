kind: matchsticks
pile: 27
take: [1, 3, 4]
arrows: all
expect: {losing: [0, 2, 7, 9, 14, 16, 21, 23], period: 7}
caption: 'With takes of 1, 3 or 4, the losing positions recur with period \fact{period}.'
