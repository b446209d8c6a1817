kind: venn
each: {shade: [not A, not B, not A and not B]}
between: ['$\cap$', '$=$']
label: '$\fact{formula}$'
expect: {shaded: [2, 2, 1]}
caption: 'De Morgan’s law: what lies outside $A$ and outside $B$ is $\overline{A \cup B}$.'
