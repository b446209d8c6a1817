# A graph: a-b is an edge, a->b an arrow, and a-b:3 has a weight.
kind: graph
edges: a-b:4 a-c:1 c-b:2 b-d:5 c-d:8  # or family: petersen
# layout: circle  # or layers, planar, spring, tree; without it, the best for the graph
solve: shortest-path a d  # or colouring, euler, hamilton, matching, spanning-tree
view: solution  # problem leaves the answer out
expect: {distance: 8}
caption: 'The shortest path from $a$ to $d$ has length \fact{distance}.'
