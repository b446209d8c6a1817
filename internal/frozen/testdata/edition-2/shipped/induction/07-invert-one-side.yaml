extends: 06-add-a-line.yaml
view: inverted
expect: {regions: 16}
caption: 'Inverting one side of the new line mends the colouring. The newly black regions are shown grey.'
