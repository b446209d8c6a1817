kind: pascal
rows: 27
shade: mod 3
view: remainders
expect: {shaded: 216}
caption: 'Pascal’s triangle modulo 3.'
