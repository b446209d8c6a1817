kind: board
size: 4
solve: lattice-paths
diagonal: below
view: all
expect: {solutions: 14}
caption: 'The $C_4 = \fact{solutions}$ lattice paths that never rise above the diagonal.'
