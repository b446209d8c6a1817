kind: graph
layout: circle
panels:
  - {edges: u_1-u_2-u_3-u_4-u_5-u_1, label: '$G$'}
  - {edges: v_1-v_3-v_5-v_2-v_4-v_1, vertices: v_1 v_2 v_3 v_4 v_5, label: '$H$'}
expect: {edges: [5, 5]}
caption: 'The cycle $G$ is isomorphic to its complement $H$.'
