extends: 04-pyramid.yaml
view: solution
expect: {pieces: 12}
caption: 'The pyramid, tiled with \fact{pieces} trapeziums.'
