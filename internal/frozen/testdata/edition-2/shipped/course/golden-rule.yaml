edition: 2
kind: logic
formula: p and q ≡ p ≡ q ≡ p or q
expect: {tautology: true}
caption: 'The golden rule, which defines conjunction by equivalence and disjunction.'
