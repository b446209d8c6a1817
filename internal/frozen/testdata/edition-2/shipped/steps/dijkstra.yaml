# Dijkstra's algorithm, a vertex at a time. Add view: table for the table.
kind: graph
edges: a-b:4 a-c:2 b-c:1 b-d:5 c-d:8 c-e:10 d-e:2
solve: dijkstra a
steps: all
expect: {order: a c b d e, distances: 0 3 2 8 10}
