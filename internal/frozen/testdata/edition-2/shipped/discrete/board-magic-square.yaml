kind: board
items: |
  16  3  2 13
   5 10 11  8
   9  6  7 12
   4 15 14  1
shade: [[4, 2], [4, 3]]
caption: 'Dürer’s magic square, which shows the year of its making.'
