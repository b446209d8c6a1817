kind: graph
edition: 2
edges: 1->2 1->3 1->4 1->6 1->12 2->4 2->6 2->12 3->6 3->12 4->12 6->12
solve: hasse
each: {view: [problem, solution]}
caption: The proper divisors of each divisor of 12 point to it. The Hasse diagram keeps the arrows that no others imply.
