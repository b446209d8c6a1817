extends: ../figures/lines.yaml
steps: all
caption: 'Add a line, and swap the colours on one side of it.'
