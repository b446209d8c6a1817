kind: pascal
rows: 7
headings: true
annotate:
  - {edit: entry 4 1..2, style: [shade, line]}
  - {edit: entry 5 2, style: [shade, line, bold]}
expect: {last-row: [1, 6, 15, 20, 15, 6, 1]}
caption: 'Each entry of Pascal’s triangle is the sum of the two above it.'
