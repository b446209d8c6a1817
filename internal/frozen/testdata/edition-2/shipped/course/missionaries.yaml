kind: crossing
travellers: {missionaries: 3, cannibals: 3}
boat: 2
unsafe: missionaries > 0 and cannibals > missionaries
expect: {crossings: 11, solutions: 4}
caption: 'One of the \fact{solutions} ways to cross in \fact{crossings} trips, with the missionaries never outnumbered.'
