# An array, and a sort or search that works on it.
kind: array
values: [5, 2, 4, 6, 1, 3]
indices: 1
solve: insertion-sort  # or merge-sort, quicksort, binary-search 4, …; add `steps: all` for frames
expect: {comparisons: 12}
caption: 'Insertion sort makes \fact{comparisons} comparisons.'
