# Laid over bookfig.yaml for the deck: the room under a slide's title, larger type, and colour.
text-width: 108mm
text-height: 56mm
unit: 9mm
font-size: 11pt
colour: rgb
styles:
  new: {fill: sky}
