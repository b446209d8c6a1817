kind: board
blocks: 3
items: [..36...4., ....2.3.1, ..4.73...,
        7..2..41., 8.2...6.9, .19..5..7,
        ...31.8.., 4.1.6...., .6...91..]
caption: 'Fill each row, column and block with the digits 1 to 9.'
