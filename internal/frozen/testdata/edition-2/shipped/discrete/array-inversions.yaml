kind: array
across: 1
panels: [{values: 3 1 5 2 4}, {values: 1 2 3 4 5}]
annotate:
  - {arrow: [panel 1 cell 1, panel 2 cell 3]}
  - {arrow: [panel 1 cell 2, panel 2 cell 1]}
  - {arrow: [panel 1 cell 3, panel 2 cell 5]}
  - {arrow: [panel 1 cell 4, panel 2 cell 2]}
  - {arrow: [panel 1 cell 5, panel 2 cell 4]}
caption: 'A permutation as a bijection. Each of its four inversions is a crossing.'
