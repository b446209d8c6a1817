kind: pascal
rows: 64
shade: odd
width: 80mm
expect: {shaded: 729}
caption: 'The \fact{shaded} odd entries of the first \fact{rows} rows form Sierpiński’s triangle.'
