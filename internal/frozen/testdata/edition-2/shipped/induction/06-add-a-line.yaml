kind: plane
lines: 6
regions: 16
split: 4
view: step
expect: {regions-before: 12, split: 4}
caption: 'Five lines make \fact{regions-before} regions. A sixth, dashed, splits \fact{split} of them.'
