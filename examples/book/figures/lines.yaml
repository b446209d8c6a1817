kind: plane
lines: 4
steps: 3..4
caption: 'Two colours are still enough when a line is added.'
