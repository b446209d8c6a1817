extends: colour.yaml
colour: cmyk
text-width: 70mm
text-height: 90mm
unit: 4mm
font-size: 8pt
