kind: powersum
power: 4
view: equations
form: factored
expect: {coefficients: [0, -1/30, 0, 1/3, 1/2, 1/5]}
caption: 'The equations for the sum of fourth powers.'
