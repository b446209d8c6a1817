kind: plane
lines: 4
each:
  view: [step, solution]
  label: [a line is added, one side is inverted]
caption: 'Two colours are still enough when a line is added.'
