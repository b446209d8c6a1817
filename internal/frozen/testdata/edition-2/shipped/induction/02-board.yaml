kind: triomino
size: 8
covered: [6, 3]
view: problem
expect: {cells: 63}
caption: 'A board with one square covered. Can triominoes like the one on the right cover the other \fact{cells}?'
