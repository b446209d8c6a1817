# Straight lines cut a sheet into regions, coloured so that neighbours differ.
kind: plane
lines: 5          # a count to place, or a list: [x + 2y = 7, [[0, 1], [12, 6]]]
regions: 14       # with a count n: from n + 1 to 1 + n(n + 1)/2
view: solution    # or problem, step, inverted
caption: 'Five lines cut the sheet into \fact{regions} regions, and two colours are enough.'
