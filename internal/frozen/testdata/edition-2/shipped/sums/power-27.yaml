kind: powersum
power: 27
expect: {coefficients: [0, 0, 76977927/4, 0, -3545461365/56, 0, 166630035/2, 0, -469878201/8, 0, 721392815/28, 0,
  -61644531/8, 0, 1671525, 0, -15400317/56, 0, 142025/4, 0, -29601/8, 0, 4485/14, 0, -195/8, 0, 9/4, 1/2, 1/28]}
caption: 'The same construction gives the formula for power \fact{power}.'
