kind: powersum
power: 4
expect: {coefficients: [0, -1/30, 0, 1/3, 1/2, 1/5]}
caption: 'The sum of the first $n$ fourth powers.'
