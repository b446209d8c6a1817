extends: ../figures/tower.yaml
steps: all
