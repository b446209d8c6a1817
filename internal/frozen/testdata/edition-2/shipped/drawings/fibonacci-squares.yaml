kind: drawing
unit: 7mm
annotate:
  - {rectangle: [[8.5, 5.5], [9.5, 5.5]], size: [1, 1], label: 1}
  - {rectangle: [[8, 6], [10, 8]], label: 2, style: shade}
  - {rectangle: [[10, 5], [13, 8]], label: 3}
  - {rectangle: [[8, 0], [13, 5]], label: 5, style: shade}
  - {rectangle: [[0, 0], [8, 8]], label: 8}
  - {line: [[0, 8], [8, 0], [13, 5], [10, 8], [8, 6], [9, 5], [10, 6]], bend: -45, style: outline}
caption: 'The squares fill an $8 \times 13$ rectangle, so $1^2 + 1^2 + 2^2 + 3^2 + 5^2 + 8^2 = 8 \cdot 13$.'
