# The same trace as a table: each distance, with the vertex before on its way.
kind: graph
edges: a-b:4 a-c:2 b-c:1 b-d:5 c-d:8 c-e:10 d-e:2
solve: dijkstra a
view: table
