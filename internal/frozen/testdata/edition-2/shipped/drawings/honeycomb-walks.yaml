kind: drawing
unit: 9mm
annotate:
  - {tiles: 1 2 5 13 34 / 1 3 8 21 55, sides: 6}
  - {edit: [tile 1, tile 10], style: shade}
expect: {tiles: 10}
caption: 'A bee walks to the right, from cell to cell. The number of its ways to each cell is the sum of the two before.'
