# Four papers and their keys, from one spec for each question: build/paper-1.pdf, build/key-1.pdf and so on.
# A paper's number is its seed, so `make PAPERS="5 6"` sets two more.

BOOKFIG ?= bookfig
PAPERS := 1 2 3 4

QUESTIONS := $(wildcard questions/*.yaml)
LATEX := pdflatex -interaction=batchmode -halt-on-error -output-directory=build

# Draws the questions in the view $1, into a folder named after the PDF, and typesets the first prerequisite with them.
define typeset
$(BOOKFIG) build questions -o $(basename $@)/ -f tex --strict --set seed=$* --set view=$1 --depfile $(@:.pdf=.d)
$(LATEX) -jobname=$(basename $(@F)) '\def\paper{$*}\input{$<}' || { grep -A4 '^!' $(@:.pdf=.log); exit 1; }
endef

.PHONY: all clean
all: $(PAPERS:%=build/paper-%.pdf) $(PAPERS:%=build/key-%.pdf)

build/paper-%.pdf: paper.tex $(QUESTIONS) bookfig.yaml
	$(call typeset,problem)

build/key-%.pdf: key.tex $(QUESTIONS) bookfig.yaml
	$(call typeset,solution)

clean:
	rm -f $(foreach end,aux log pdf,build/paper-*.$(end) build/key-*.$(end))
	$(BOOKFIG) clean build

.DELETE_ON_ERROR:
