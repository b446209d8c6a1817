kind: board
size: 6
solve: queens
queens: [3, 6, 2, 5, 1, 4]
