kind: graph
family: cube 3
names: inside
solve: hamilton
expect: {hamilton: circuit}
caption: 'A Hamilton circuit of the cube $Q_3$ is a Gray code: each step changes one bit.'
