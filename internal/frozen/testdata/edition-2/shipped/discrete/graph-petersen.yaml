kind: graph
family: petersen
solve: colouring
expect: {chromatic: 3, planar: false, hamilton: path}
caption: 'The Petersen graph has chromatic number \fact{chromatic}.'
