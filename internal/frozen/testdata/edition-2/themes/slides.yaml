font-size: 14pt
unit: 9mm
colour: rgb
