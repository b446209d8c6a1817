kind: cake
each: {points: 1..4}
label: '$n = \fact{points}$'
expect: {regions: [1, 2, 4, 8]}
caption: 'Cakes with \fact{points} points have \fact{regions} portions.'
