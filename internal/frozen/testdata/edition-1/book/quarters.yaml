extends: board.yaml
each:
  view: [step, solution]
  label: [the induction step, the finished tiling]
gap: 12mm
caption: 'One triomino at the centre leaves four boards of side $2^{n-1}$, each with a square covered.'
