extends: ../figures/kingdom.yaml
steps: all
caption: 'The king keeps square \fact{king}, and the rest makes \fact{daughters} plots of one shape.'
