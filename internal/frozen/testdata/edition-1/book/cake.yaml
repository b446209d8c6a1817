kind: cake
points: 6
number: true
caption: 'Six points give \fact{regions} portions, not $2^5$.'
