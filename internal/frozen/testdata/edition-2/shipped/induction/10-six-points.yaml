kind: cake
points: 6
number: true
expect: {regions: 31}
caption: 'With six points there are \fact{regions} portions, not $2^5 = 32$.'
