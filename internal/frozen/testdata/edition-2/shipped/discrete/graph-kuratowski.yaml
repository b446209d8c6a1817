kind: graph
panels:
  - {family: complete 5, label: '$K_5$'}
  - {family: bipartite 3 3, label: '$K_{3,3}$'}
expect: {planar: [false, false]}
caption: 'Every graph that is not planar contains a subdivision of one of these two.'
