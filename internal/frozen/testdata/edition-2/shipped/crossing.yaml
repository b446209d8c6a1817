# A river crossing: the wolf, the goat and the cabbage.
kind: crossing
travellers: farmer wolf goat cabbage  # or counts: {m: 3, c: 3}
boat: 2
rowers: farmer
unsafe: not farmer and goat and (wolf or cabbage)
view: solution  # or problem, or graph
expect: {crossings: 7, solutions: 2}
caption: 'The farmer needs \fact{crossings} crossings.'
