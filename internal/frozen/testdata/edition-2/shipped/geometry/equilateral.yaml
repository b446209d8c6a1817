kind: drawing
unit: 8mm
points: {A: [0, 0], B: [3, 0], C: meet circle A B circle B A above}
names: true
measure: {t: angle B A C}
annotate:
  - {circle: [A, B], style: dashed}
  - {circle: [B, A], style: dashed}
  - {polygon: [A, B, C], style: piece, ticks: 1}
caption: 'Euclid I.1: each circle passes through the centre of the other, so $ABC$ is equilateral, with angles of $\fact{t}^\circ$.'
