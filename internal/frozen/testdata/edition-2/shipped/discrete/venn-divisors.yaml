kind: venn
sets:
  Divisors of 24: [1, 2, 3, 4, 6, 8, 12, 24]
  Divisors of 36: [1, 2, 3, 4, 6, 9, 12, 18, 36]
universe: none
shade: Divisors of 24 and Divisors of 36
expect: {members: [1, 2, 3, 4, 6, 12]}
caption: 'The common divisors of 24 and 36 are the divisors of 12.'
