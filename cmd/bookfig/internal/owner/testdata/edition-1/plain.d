plain.svg plain.pdf plain.eps plain.png plain.tex plain.html: plain.yaml
plain.yaml:
