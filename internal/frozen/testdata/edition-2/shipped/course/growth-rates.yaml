# How fast the usual running times grow.
kind: plot
x: 1..16
y: 0..64
ticks: {y: 16}
curves: [lg n, n, n lg n, n^2, 2^n, n!]
caption: 'Six rates of growth.'
