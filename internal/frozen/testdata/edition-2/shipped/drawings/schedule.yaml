kind: drawing
axes: true
annotate:
  - {intervals: '0..6:$a$ 1..4:$b$ 3..5:$c$ 4..7:$d$ 6..10:$e$ 8..11:$f$ 9..13:$g$', style: white}
  - {edit: [interval 2, interval 4, interval 6], style: shade}
  - {edit: axis x, label: time}
caption: 'Always take the task that ends first: $b$, then $d$, then $f$.'
