kind: cake
each: {points: 2..5}
label: '$n = \fact{points}$'
expect: {regions: [2, 4, 8, 16]}
caption: 'The first cakes have \fact{regions} portions.'
