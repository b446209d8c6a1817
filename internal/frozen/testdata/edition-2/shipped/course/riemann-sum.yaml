# A Riemann sum: each strip is as high as the curve at its right side.
kind: plot
x: 0..1
curves: x^2
bars: {y: x^2, strips: 8, span: before}
ticks: {x: 1/4, y: 1/4}
caption: 'Eight strips give $51/128$, a little more than the area $1/3$.'
