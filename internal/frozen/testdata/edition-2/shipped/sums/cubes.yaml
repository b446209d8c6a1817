kind: powersum
power: 3
n: 5
view: dots
expect: {value: 225}
caption: 'The band of width $k$ holds $k$ squares of side $k$. When $k$ is even, one is in two halves.'
