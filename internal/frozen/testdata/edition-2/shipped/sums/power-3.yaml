kind: powersum
power: 3
form: factored
expect: {coefficients: [0, 0, 1/4, 1/2, 1/4]}
caption: 'The sum of the first $n$ cubes.'
