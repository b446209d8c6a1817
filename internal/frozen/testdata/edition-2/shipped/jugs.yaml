# Measuring water with unmarked jugs.
kind: jugs
jugs: [3, 5]
target: 4  # in any jug; or a list, with an amount for each
view: solution  # or problem, or graph
expect: {moves: 6}
caption: 'Four litres are measured in \fact{moves} moves.'
