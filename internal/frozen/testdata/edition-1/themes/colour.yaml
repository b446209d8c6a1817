colour: rgb
macros:
  N: '\mathbb{N}'
  pair: '\langle #1, #2 \rangle'
styles:
  piece: {fill: [yellow, sky, red, blue]}
  shade: {fill: [orange 40%, green 40%, purple 40%], dark: {fill: 30%}}
  accent: {fill: '#0072b2', grey: hatched}
  new-line: {width: 1.5pt, dash: [4pt, 1pt], stroke: cmyk 100 50 0 0}
