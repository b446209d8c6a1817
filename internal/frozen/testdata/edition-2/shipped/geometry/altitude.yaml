kind: drawing
unit: 2mm
points: {A: [0, 0], B: [25, 0], C: meet circle A 15 circle B 20 above, H: foot C A B}
names: true
measure: {a: length B C, b: length A C, c: length A B, h: length C H}
annotate:
  - {polygon: [A, B, C], style: piece}
  - {line: [C, H], style: dashed, label: '$\fact{h}$', side: right}
  - {angle: [B, H, C]}
caption: 'A right triangle with sides \fact{b}, \fact{a} and \fact{c} has the altitude $\fact{b} \cdot \fact{a} / \fact{c} = \fact{h}$.'
