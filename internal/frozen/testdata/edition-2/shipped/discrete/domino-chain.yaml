kind: drawing
annotate:
  - {pips: '1|2 2|3 3|1 1|4 4|6'}
  - {brace: [domino 1, domino 3], side: below, label: a loop}
caption: 'In a chain of dominoes, halves that touch show the same number.'
