kind: graph
edges: a-b-c-a d-e-f-d a-e-c-d-b-f-a
each: {layout: [circle, planar]}
expect: {planar: [true, true], edges: [12, 12]}
caption: 'One graph drawn twice: crossings belong to the drawing, not to the graph.'
