kind: coins
coins: 12
fake: either
expect: {weighings: 3}
caption: 'Twelve coins need \fact{weighings} weighings, though the fake may be light or heavy.'
