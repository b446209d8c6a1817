kind: tiling
board: 8x8
covered: [[4, 4], [4, 5], [5, 4], [5, 5]]
pieces: pentominoes
expect: {distinct: 65}
caption: 'One of the \fact{distinct} ways to lay the pentominoes round the middle of a chessboard.'
