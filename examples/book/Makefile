# One chapter, twice: build/book.pdf through pdflatex, and build/index.html through pandoc.

BOOKFIG ?= bookfig
export BOOKFIG

STEMS := $(patsubst figures/%.yaml,build/%,$(wildcard figures/*.yaml))
LATEX := pdflatex -interaction=batchmode -halt-on-error -output-directory=build

.PHONY: all clean
all: build/book.pdf build/index.html

build/%.pdf build/%.tex build/%.svg build/%.html: figures/%.yaml
	$(BOOKFIG) build $< -o build/ -f pdf,tex,svg,html --scheme auto --strict --depfile build/$*.d

# The second run settles the references.
build/book.pdf: book.tex chapter.tex $(STEMS:=.pdf) $(STEMS:=.tex)
	$(LATEX) book.tex && $(LATEX) book.tex || { grep -A4 '^!' build/book.log; exit 1; }

build/index.html: chapter.tex web.lua page.html $(STEMS:=.svg) $(STEMS:=.html)
	pandoc chapter.tex -f latex+raw_tex --mathml --shift-heading-level-by=1 --lua-filter web.lua --template page.html -M title=Induction -o $@

clean:
	rm -f $(addprefix build/book.,aux log out pdf) build/index.html
	$(BOOKFIG) clean build

.DELETE_ON_ERROR:
-include $(STEMS:=.d)
