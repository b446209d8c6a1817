# Functions on a pair of axes. Each is named by its formula.
kind: plot
x: -pi..2pi
curves: [sin x, cos x]  # also points and bars, for sequences
annotate: {dot: crossing 1 2 2, view: solution}
expect: {curves: 2}
caption: 'The sine and the cosine are equal at $\pi/4$.'
