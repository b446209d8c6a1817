extends: 02-board.yaml
view: step
annotate:
  - {brace: [cell 1 1, cell 1 4], side: above, label: '$2^n$'}
  - {brace: [cell 1 5, cell 1 8], side: above, label: '$2^n$'}
  - {brace: [cell 1 1, cell 8 1], side: left, label: '$2^{n+1}$'}
expect: {size: 8}
caption: 'The induction step. One triomino at the junction leaves each of the four smaller boards with one square covered.'
