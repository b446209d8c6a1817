kind: graph
family: divisors 36
expect: {vertices: 9}
caption: 'The Hasse diagram of the \fact{vertices} divisors of 36.'
