kind: array
values: [38, 27, 43, 3, 9, 82, 10, 15]
solve: merge-sort
caption: 'Merge sort divides, and then merges with \fact{comparisons} comparisons.'
