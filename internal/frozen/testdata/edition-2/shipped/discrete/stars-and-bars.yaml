kind: drawing
unit: 7mm
annotate:
  - {counters: '***|*||**'}
  - {brace: group 1, side: below, label: '$3$'}
  - {brace: group 2, side: below, label: '$1$'}
  - {brace: group 3, side: below, label: '$0$'}
  - {brace: group 4, side: below, label: '$2$'}
caption: 'Stars and bars stand for a solution of $x_1 + x_2 + x_3 + x_4 = \fact{counters}$.'
