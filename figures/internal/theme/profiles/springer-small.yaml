# Springer's guidelines as in springer.yaml, with the size that they give for small-sized journals.
profile: springer
text-width: 119mm
text-height: 195mm
