# An edge that would close a cycle is passed over. Try prim a.
kind: graph
edges: a-b:4 a-c:2 b-c:1 b-d:5 c-d:8 c-e:10 d-e:2
solve: kruskal
steps: all
expect: {spanning-tree: 10}
