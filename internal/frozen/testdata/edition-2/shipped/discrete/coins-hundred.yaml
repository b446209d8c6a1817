kind: coins
coins: 100
fake: heavier
view: cases
expect: {weighings: 5}
caption: 'A heavy coin among \fact{coins} is found in \fact{weighings} weighings.'
