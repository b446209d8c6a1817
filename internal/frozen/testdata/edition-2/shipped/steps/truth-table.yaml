kind: logic
formula: (p -> q) and p -> q
steps: all
expect: {tautology: true}
caption: 'Modus ponens is a tautology: its truth table, a column at a time.'
