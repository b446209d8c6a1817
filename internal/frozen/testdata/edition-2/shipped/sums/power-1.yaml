kind: powersum
power: 1
form: factored
n: 100
expect: {value: 5050}
caption: 'The sum of the first $n$ whole numbers.'
