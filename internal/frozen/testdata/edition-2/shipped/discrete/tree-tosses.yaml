kind: graph
edges: start-H:1/2 start-T:1/2 H-HH:1/2 H-HT:1/2 T-TH:1/2 T-TT:1/2
labels: {start: '', H: '$\mathrm{H}$', T: '$\mathrm{T}$'}
layout: tree right
expect: {vertices: 7}
caption: 'Two tosses of a fair coin have four equally likely outcomes.'
