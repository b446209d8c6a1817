# Pascal's triangle, from row 0. Once the numbers no longer fit, the pattern stands alone.
kind: pascal
rows: 8
shade: odd  # or even, mod 3, multiples 5
expect: {shaded: 27}
caption: 'The first \fact{rows} rows have \fact{shaded} odd entries.'
