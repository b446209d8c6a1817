kind: array
values: [6, 9, 2, 7, 1, 8, 3, 5]
solve: quicksort
steps: all
across: 2
caption: 'Quicksort, after each of its \fact{steps} partitions.'
