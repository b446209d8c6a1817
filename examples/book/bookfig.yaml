edition: 2
text-width: 120mm  # as in book.tex
