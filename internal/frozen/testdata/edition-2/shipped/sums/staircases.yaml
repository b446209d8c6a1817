kind: powersum
power: 1
n: 6
view: dots
expect: {value: 21}
caption: 'Two staircases of \fact{value} dots make a rectangle.'
