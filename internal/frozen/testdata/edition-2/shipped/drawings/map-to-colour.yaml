kind: drawing
annotate:
  - {curve: [[1, 4], [0, 7], [2, 8], [4, 7.5], [7, 8], [6, 4]], closed: true, label: '$A$'}
  - {curve: [[6, 5], [6, 8], [9, 9], [11, 7.5], [13, 6], [11, 3]], closed: true, front: true, label: '$B$'}
  - {curve: [[8, 4], [11, 4.5], [14, 4], [13, 1.5], [11, 0], [8, 1]], closed: true, front: true, label: '$C$'}
  - {curve: [[3, 1], [5, -1], [7, -1], [10, -1], [9, 2], [6, 3]], closed: true, front: true, label: '$D$'}
  - {curve: [[-1, 2], [1, 4.5], [3, 4.5], [5, 4], [4, 0.5], [1.5, 0.5]], closed: true, front: true, label: '$E$'}
  - {curve: [[4, 4], [5, 6], [7, 5.5], [9.5, 5], [8, 2], [5, 2]], closed: true, front: true, label: '$F$', style: shade}
caption: 'Five countries ring $F$. An odd ring needs three colours, so the map needs four.'
