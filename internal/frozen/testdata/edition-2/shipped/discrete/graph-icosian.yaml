kind: graph
family: dodecahedron
solve: hamilton
expect: {vertices: 20, hamilton: circuit}
caption: 'Hamilton''s puzzle: a circuit through all \fact{vertices} corners of a dodecahedron.'
