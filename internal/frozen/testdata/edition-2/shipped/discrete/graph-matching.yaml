kind: graph
edges: Ann-x_1 Ann-x_2 Ben-x_1 Cho-x_2 Cho-x_3 Cho-x_4 Dev-x_1 Dev-x_3
names: beside
solve: matching
expect: {matching: 4}
caption: 'A perfect matching gives each of four people a job that they can do.'
