kind: powersum
power: 2
n: 4
view: dots
expect: {value: 30}
caption: 'Three copies of the squares make a rectangle: the layers of the third straighten into its middle rows.'
