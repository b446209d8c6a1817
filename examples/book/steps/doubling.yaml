extends: ../figures/cake.yaml
number: false
steps: 1..
caption: 'Does each new point double the number of portions?'
