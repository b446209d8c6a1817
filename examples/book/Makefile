# One set of specs, three times: build/book.pdf and build/deck.pdf through pdflatex, and build/index.html through pandoc.

BOOKFIG ?= bookfig
export BOOKFIG

STEMS := $(patsubst figures/%.yaml,build/%,$(wildcard figures/*.yaml))
STEPPERS := $(patsubst steps/%.yaml,build/steppers/%,$(wildcard steps/*.yaml))
SLIDES := $(patsubst steps/%.yaml,build/slides/%,$(wildcard steps/*.yaml))
LATEX := pdflatex -interaction=batchmode -halt-on-error -output-directory=build

# The second run settles the references.
typeset = $(LATEX) $< && $(LATEX) $< || { grep -A4 '^!' $(@:.pdf=.log); exit 1; }

.PHONY: all clean
all: build/book.pdf build/deck.pdf build/index.html

build/%.pdf build/%.tex build/%.svg build/%.html: figures/%.yaml
	$(BOOKFIG) build $< -o build/ -f pdf,tex,svg,html --scheme auto --strict --depfile build/$*.d

build/slides/%.pdf build/slides/%.tex: steps/%.yaml
	$(BOOKFIG) build $< --frames -o build/slides/ -f pdf,tex --theme slides.yaml --strict --depfile build/slides/$*.d

build/steppers/%.html: steps/%.yaml
	$(BOOKFIG) build $< --frames -o $@ --scheme auto --strict --depfile build/steppers/$*.d

build/book.pdf: book.tex chapter.tex $(STEMS:=.pdf) $(STEMS:=.tex)
	$(typeset)

build/deck.pdf: deck.tex $(SLIDES:=.pdf) $(SLIDES:=.tex)
	$(typeset)

build/index.html: chapter.tex web.lua page.html $(STEMS:=.svg) $(STEMS:=.html) $(STEPPERS:=.html)
	pandoc chapter.tex -f latex+raw_tex --mathml --shift-heading-level-by=1 --lua-filter web.lua --template page.html -M title=Induction -o $@

clean:
	rm -f $(addprefix build/book.,aux log out pdf) $(addprefix build/deck.,aux log nav out pdf snm toc) build/index.html
	$(BOOKFIG) clean build

.DELETE_ON_ERROR:
-include $(STEMS:=.d) $(STEPPERS:=.d) $(SLIDES:=.d)
