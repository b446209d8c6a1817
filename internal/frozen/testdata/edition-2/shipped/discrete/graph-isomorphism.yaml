kind: graph
panels:
  - {edges: a-b-c-d-a, at: {a: [1, 3], b: [3, 2], c: [2, 0], d: [0, 1]}, label: '$G$'}
  - {edges: w-x-y-z-w, at: {w: [2.5, 3], x: [0, 2], y: [2.5, 0], z: [0, 1]}, label: '$H$'}
annotate:
  - {arrow: [panel 1 vertex a, panel 2 vertex w], bend: 15, style: [thin, dashed], label: '$f$'}
  - {arrow: [panel 1 vertex b, panel 2 vertex x], style: [thin, dashed]}
  - {arrow: [panel 1 vertex d, panel 2 vertex z], style: [thin, dashed]}
  - {arrow: [panel 1 vertex c, panel 2 vertex y], bend: -15, style: [thin, dashed]}
caption: 'An isomorphism $f$ from $G$ to $H$ takes neighbours to neighbours.'
