# American Mathematical Society, "AMS Author Handbook", the chapter "Graphics":
# Graphics_Guidelines.tex in ctan.org/pkg/amscls-doc. They prefer EPS, and CMYK for colour in print.
text-width: 126.5mm      # amsbook and amsart: 30 by 50.5 of TeX's picas
text-height: 213mm
font-size: 10pt
rules:
  min-line: 0.5pt
  min-tinted-line: 1pt
  min-type: 10pt
  max-tint: 85%
  max-tint-under-type: 35%
  min-tint-under-white-type: 100%
  outline-text: true     # they take whole fonts or outlines, and no subsets
styles:                  # their lines go up in steps of half a point
  line: {width: 1pt}
  cut: {width: 1pt}
  edge: {width: 1pt}
  mark: {width: 1pt}
  node: {width: 1pt}
  solid: {width: 1pt}
  class: {width: 1pt}
  dotted: {width: 1.5pt}
