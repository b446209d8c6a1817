kind: coins
coins: 12
fake: either
view: problem
expect: {weighings: 3}
caption: 'One coin is fake. Find it, and whether it is light or heavy.'
