kind: powersum
power: 2
view: equations
expect: {coefficients: [0, 1/6, 1/2, 1/3]}
caption: 'Comparing powers of $n$ gives the coefficients, one after another.'
