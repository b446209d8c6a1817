kind: powersum
power: 2
form: factored
expect: {coefficients: [0, 1/6, 1/2, 1/3]}
caption: 'The sum of the first $n$ squares.'
