# Breadth-first search, with depths and the queue. Try dfs a.
kind: graph
edges: a-b a-c b-d c-d c-e d-f e-f
solve: bfs a
steps: 1..
expect: {order: a b c d e f}
