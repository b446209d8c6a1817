edition: 2
kind: logic
notation: algebra
formula: [x(y + z), xy + xz]
expect: {equivalent: true}
caption: 'A distributive law of Boolean algebra.'
