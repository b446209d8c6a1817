kind: graph
edges: 1-2 1-3 2-4 2-6 3-6 3-9 4-12 6-12 6-18 9-18 12-36 18-36
rows: [36, 12 18, 4 6 9, 2 3, 1]
expect: {vertices: 9}
caption: 'The Hasse diagram of the \fact{vertices} divisors of 36.'
