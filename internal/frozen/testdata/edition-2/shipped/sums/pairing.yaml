kind: powersum
power: 1
view: pairing
expect: {coefficients: [0, 1/2, 1/2]}
caption: 'The sum and its reverse make $n$ pairs, each worth $n + 1$.'
