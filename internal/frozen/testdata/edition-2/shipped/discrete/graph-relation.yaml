kind: graph
edges: 1->1 2->2 3->3 4->4 1->2 2->1 1->3 3->4 4->1
layout: circle
names: inside
expect: {edges: 9}
caption: 'A relation on $\{1, 2, 3, 4\}$ that is reflexive but neither symmetric nor transitive.'
