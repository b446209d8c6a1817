kind: board
size: 3x4
solve: lattice-paths
each: {view: [solution, counts]}
expect: {solutions: [35, 35]}
caption: 'A lattice path, and the number of paths to each point. There are $\binom{7}{3} = 35$ to the far corner.'
