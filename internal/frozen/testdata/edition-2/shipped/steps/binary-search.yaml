kind: array
values: -7 -2 0 3 5 8 13 21 34 55 89
indices: 0
solve: binary-search 21
caption: 'A binary search finds 21 at index \fact{result}, with \fact{steps} probes.'
