kind: pascal
rows: 9
annotate:
  - {edit: [entry 2..6 2, entry 7 3], style: [shade, line]}
caption: 'The hockey-stick identity: $1 + 3 + 6 + 10 + 15 = 35$.'
