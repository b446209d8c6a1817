kind: graph
edges: a-b:4 a-c:2 b-c:1 b-d:5 c-d:8 c-e:10 d-e:2 d-z:6 e-z:3
solve: shortest-path a z
expect: {distance: 13}
caption: 'The shortest path from $a$ to $z$ has length \fact{distance}.'
