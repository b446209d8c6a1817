kind: logic
formula: [not (p or q), not p and not q]
expect: {equivalent: true}
caption: 'One of De Morgan’s laws: the two shaded columns agree.'
