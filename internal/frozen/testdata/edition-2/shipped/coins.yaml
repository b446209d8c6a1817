# The fewest weighings that find the one fake coin.
kind: coins
coins: 9
fake: lighter   # or heavier, or either
view: solution  # or problem, or cases
expect: {weighings: 2}
caption: 'The light coin among nine is found in \fact{weighings} weighings.'
