kind: tiling
board: 8x8
covered: [[1, 1], [8, 8]]
pieces: domino
shade: chess
view: problem
expect: {tileable: false}
caption: 'Each domino covers one square of each colour, but the missing corners have the same colour.'
