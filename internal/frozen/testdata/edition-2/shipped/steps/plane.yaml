kind: plane
lines: 5
steps: all
expect: {regions: 16}
caption: 'Add a line, and invert the colours on one side of it, here marked by a band. Neighbours still differ.'
