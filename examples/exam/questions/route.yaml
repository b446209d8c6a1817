kind: graph
family: random 7 11
weights: 1..9
solve: shortest-path a g
unique: true
