# The top bar of a seven-segment display, for the decimal digit wxyz.
kind: logic
variables: w x y z
minterms: [0, 2, 3, 5..9]
dont-care: 10..15
view: karnaugh
expect: {terms: 4}
caption: 'The top bar is lit when $\fact{least-sum}$ is 1.'
