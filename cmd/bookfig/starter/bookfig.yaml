# The book's theme: it applies to every spec in and below this folder.

edition: 2             # keeps each figure's solution and size the same in later releases

text-width: 120mm      # the text block; figures shrink to fit, while type and lines keep their size
text-height: 190mm
# unit: 5mm            # one cell or coordinate step; if unset, cells grow to suit what they hold
font: latin-modern     # or stix, liberation-sans, or a font file
font-size: 9pt
colour: grey           # or rgb, cmyk

# A publisher's rules, checked on every build:
# profile: elsevier

# How the parts of a figure look:
# styles:
#   piece: {fill: 15%}
#   accent: {fill: '#0072b2', grey: hatched}

# Your own commands, for labels and captions:
# macros:
#   N: '\mathbb{N}'
