extends: ../figures/tower.yaml
steps: all
caption: 'Two discs aside, the largest across, and the two again.'
