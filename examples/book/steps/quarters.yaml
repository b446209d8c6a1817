extends: ../figures/board.yaml
view: solution
steps: all
caption: 'One triomino at the centre leaves four smaller boards.'
