# A truth table, or with `view: karnaugh` a Karnaugh map.
kind: logic
formula: (p or not q) -> (p and q)  # or a list; or `variables: a b c` with `minterms: [0, 2, 5]`
expect: {models: 2}
caption: 'The formula is true in \fact{models} of the four cases.'
