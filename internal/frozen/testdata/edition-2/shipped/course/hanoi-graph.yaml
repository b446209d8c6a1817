kind: hanoi
discs: 3
view: graph
expect: {states: 27}
caption: 'The \fact{states} positions of three discs. The solution runs down one side.'
