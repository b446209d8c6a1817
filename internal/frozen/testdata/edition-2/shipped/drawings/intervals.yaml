kind: drawing
unit: 8mm
axes: {x: -3..6, y: 0}
annotate:
  - {line: [[-2, 1.2], [3, 1.2]], ends: [closed, open], label: '$A = [-2, 3)$', side: right}
  - {line: [[1, 0.6], [6, 0.6]], ends: [open, arrow], label: '$B = (1, \infty)$', side: right}
  - {line: [tick x 1, tick x 3], ends: [open, open]}
caption: 'The intersection $A \cap B$ is the open interval $(1, 3)$.'
