kind: drawing
points: {A: [0, 0], B: [10, 0], C: [2.5, 8], O: circumcentre A B C}
names: true
annotate:
  - {circle: [O, A]}
  - {polygon: [A, B, C], style: piece}
  - {line: [midpoint B C, O, midpoint A C], style: dashed}
  - {line: [midpoint A B, O], style: dashed}
  - {dot: [A, B, C, O]}
caption: 'The perpendicular bisectors of the sides meet at $O$, the centre of the circle through $A$, $B$ and $C$.'
