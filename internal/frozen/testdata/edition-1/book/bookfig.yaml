edition: 1
text-width: 120mm  # as in book.tex
