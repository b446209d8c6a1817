kind: drawing
annotate:
  - {rectangles: '5:$a^2$ 5x2:$ab$ / 2x5:$ab$ 2:$b^2$'}
  - {edit: rectangle 2..3, style: shade}
  - {brace: rectangle 1..2, side: above, label: '$a + b$'}
caption: 'The four parts of the square show that $(a + b)^2 = a^2 + 2ab + b^2$.'
