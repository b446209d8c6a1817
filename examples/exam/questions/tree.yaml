kind: graph
family: random 6 10
weights: 1..20
solve: spanning-tree
unique: true
