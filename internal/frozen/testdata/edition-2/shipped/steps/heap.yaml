# Each key starts in the next free place, and rises. Try search-tree.
kind: graph
family: heap 8 3 10 1 6 2
steps: 1..
