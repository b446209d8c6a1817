kind: drawing
annotate:
  - {sector: [0, 0], radius: 3.5, angles: [90, 270], label: '$1$'}
  - {sector: [0, 0], radius: 3.5, angles: [0, 90], label: '$2$', style: piece}
  - {sector: [0, 0], radius: 3.5, angles: [-60, 0], label: '$5$', style: shade}
  - {sector: [0, 0], radius: 3.5, angles: [-90, -60], label: '$10$'}
  - {circle: [0, 0], radius: 3.5, style: outline}
  - {arrow: [polar 0.9 315, polar 2.9 135], style: outline}
  - {dot: [0, 0], radius: 3pt, style: node}
caption: 'The spinner pays $\frac12 \cdot 1 + \frac14 \cdot 2 + \frac16 \cdot 5 + \frac1{12} \cdot 10 = \frac83$ on average.'
