# A blank sheet for marks. Name the points, then draw with them.
kind: drawing
unit: 8mm
points:
  A: [0, 0]
  B: [6, 0]
  C: polar 4.5 65
  M: midpoint A B
  N: midpoint B C
  G: crossing C M A N
annotate:
  - {polygon: [A, B, C]}
  - {line: [C, M], style: dashed}
  - {line: [A, N], style: dashed}
  - {angle: [C, B, A], label: '$\beta$'}
  - {label: '$A$', at: A}
  - {label: '$B$', at: B}
  - {label: '$C$', at: C}
  - {dot: G, label: '$G$'}
caption: 'Two medians of a triangle meet at its centroid $G$.'
