kind: venn
sets: [A, B, C]
each: {shade: [A and B, A and C, A and (B or C)]}
between: ['$\cup$', '$=$']
label: '$\fact{formula}$'
expect: {shaded: [2, 2, 3]}
caption: 'Intersection distributes over union.'
