kind: pascal
rows: 9
cells: hexagons
annotate:
  - {edit: diagonal 2, style: shade}
caption: 'The triangular numbers run down a diagonal of Pascal’s triangle.'
