kind: matchsticks
pile: 20
take: 1..3
last: loses
expect: {losing: [1, 5, 9, 13, 17]}
caption: 'If the last match loses, the losing positions are one more than the multiples of \fact{period}.'
