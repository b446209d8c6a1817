kind: cake
points: 6
steps: 1..
expect: {regions: 31}
caption: 'Each new point seems to double the regions, until the sixth makes only \fact{regions}.'
