kind: graph
edges: times-plus times-minus plus-x plus-2 minus-y minus-over over-z over-3
labels: {times: '$\times$', plus: +, minus: '-', over: '$\div$'}
layout: tree
names: inside
expect: {vertices: 9}
caption: 'The tree of the expression $(x + 2) \times (y - z \div 3)$.'
