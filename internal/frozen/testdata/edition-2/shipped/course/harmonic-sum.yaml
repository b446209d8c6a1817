# A sum as an area: the bars cover all that lies under the curve.
kind: plot
x: 0..8
y: 0..1.5
curves: 1/x
bars: {y: 1/n, span: after}
area: {x: 1..8, label: '$\ln 8$'}
caption: 'The harmonic number $H_7$ exceeds $\ln 8$.'
