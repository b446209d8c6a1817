extends: ../figures/pyramid.yaml
steps: all
caption: 'Each row of triangles of side 3 makes a pyramid three larger.'
