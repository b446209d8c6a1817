# Two or three sets, shaded from a set expression.
kind: venn
sets: [A, B, C]
shade: (A or B) and not C  # or (A ∪ B) ∩ C', or '(A \cup B) \setminus C'
elements: {A: [1, 2, 3, 4], B: [3, 4, 5, 6], C: [2, 4, 6, 7], U: 1..8}
expect: {members: [1, 3, 5]}
caption: 'The set $\fact{formula}$.'
