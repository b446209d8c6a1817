edition: 2
kind: crossing
travellers: {missionaries: 3, cannibals: 3}
unsafe: missionaries > 0 and cannibals > missionaries
view: graph
expect: {states: 16}
caption: 'Only \fact{states} states can be reached, and there is a choice only near each end.'
