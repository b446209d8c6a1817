kind: powersum
power: 0
expect: {coefficients: [0, 1]}
caption: 'Each term is 1, and there are $n$ of them.'
