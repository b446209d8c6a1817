kind: drawing
each: {dots: triangle 1..5}
gap: 8mm
label: '$\fact{dots}$'
expect: {dots: [1, 3, 6, 10, 15]}
caption: 'The first five triangular numbers.'
