# The closed formula for 1^m + … + n^m.
kind: powersum
power: 2
form: factored  # or expanded
view: solution  # or problem, equations, pairing (power 1), or dots with n: 4
expect: {coefficients: [0, 1/6, 1/2, 1/3]}
caption: 'The sum of the first $n$ squares.'
