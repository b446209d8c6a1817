kind: array
values: 2 9 1 18 2 10 1 37
indices: 1
annotate:
  - {bar: [index 1, index 1..2, index 3, index 5, index 1..8], each: true, ends: [none, arrow]}
  - {bar: [index 1..4, index 5..6, index 7], each: true, ends: [none, arrow], style: thick}
  - {edit: [index 4, index 6, index 7], style: shade}
caption: 'Each cell of a Fenwick tree holds the sum of a range. Three of them make up the first seven values.'
