kind: venn
each: {shade: [A or B, A and B, A minus B, A xor B]}
columns: 2
label: '$\fact{formula}$'
expect: {shaded: [3, 1, 1, 2]}
caption: 'Union, intersection, difference and symmetric difference.'
