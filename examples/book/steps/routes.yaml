extends: ../figures/routes.yaml
steps: all
caption: 'Settle the nearest vertex, and try the edges that leave it.'
