kind: powersum
power: 4
view: problem
expect: {power: 4}
caption: 'Find a closed formula.'
