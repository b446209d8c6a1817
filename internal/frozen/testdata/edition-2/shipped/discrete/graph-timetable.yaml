kind: graph
edges: Art-Law Art-Maths Art-Music Law-Maths Law-Physics Maths-Physics Maths-Music Music-Latin Latin-Physics Latin-Maths
solve: colouring
expect: {chromatic: 4}
caption: 'Joined subjects share a student, so their examinations need \fact{chromatic} sittings.'
