kind: drawing
annotate:
  - {rectangle: [[0, -5], [16, 5]], style: shade}
  - {curve: [[0, 5], [0, 5], [0, 1], [0, 1], [5, 2.8], [10, 2.8], [16, 4], [16, 4], [16, 5], [16, 5]], closed: true, front: true, label: '$B$'}
  - {curve: [[0, -5], [0, -5], [0, -1], [0, -1], [5, -2.8], [10, -2.8], [16, -4], [16, -4], [16, -5], [16, -5]], closed: true, front: true, label: '$C$'}
  - {curve: [[2.4, 0], [5, 1.6], [8.4, 1.2], [8.4, -1.2], [5, -1.6]], closed: true, front: true, label: '$A$'}
  - {curve: [[16, 2.6], [16, 2.6], [11.5, 1.7], [10.1, 0], [11.5, -1.7], [16, -2.6], [16, -2.6]], closed: true, front: true, label: '$D$'}
  - {rectangle: [{x: [4.8, 7.2], y: [-2.2, 2.2]}, {x: 12, y: [-2.45, 2.45]}], size: [0.6, 1.9], front: true}
  - {rectangle: [9.5, 0], size: [1.9, 0.6], front: true}
caption: 'The seven bridges of Königsberg. Can one walk cross each of them exactly once?'
