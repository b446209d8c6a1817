# `make` draws each spec under figures/ into build/, and afterwards only what has changed.
# LaTeX can \input a figure's .tex, and a web page can include its .html.
# Themes and shared bases may live there too; `bookfig list figures` says which files are drawn.

BOOKFIG ?= bookfig
# For example: --strict --scheme auto
BOOKFIG_FLAGS ?=

$(if $(shell $(BOOKFIG) --version),,$(error cannot run $(BOOKFIG); install it, or set BOOKFIG to its path))

# The files with an extension that the specs make, with one more sed command for the characters that make would act on.
made = $(shell $(BOOKFIG) list figures | sed -e '/\.ya*ml$$/!d' -e 's|^figures/|build/|' -e 's|\.ya*ml$$|.$(1)|' -e '$(2)')
built = $(call made,$(1),s/[ :|*?[]/\\&/g)

quoted = '$(subst ','\'',$(1))'
stem = $(subst \,,$*)
draw = $(BOOKFIG) build $(call quoted,figures/$(stem)).y*ml -o $(call quoted,$(shell dirname $(call quoted,build/$(stem)))/) \
	-f svg,pdf,tex,html --depfile $(call quoted,build/$(stem).d) $(BOOKFIG_FLAGS)

# This file's name changes, and all is redrawn, when the flags do or a bookfig.yaml comes or goes.
settings := build/.settings-$(firstword $(shell { echo $(call quoted,$(BOOKFIG_FLAGS)); find bookfig.y*ml figures -name 'bookfig.y*ml' 2>/dev/null | sort; } | cksum))

.PHONY: all slides clean
all: $(call built,svg) $(call built,pdf) $(call built,tex) $(call built,html)

# A pattern rule makes all its targets in one run, so `make -j` is safe.
build/%.svg build/%.pdf build/%.tex build/%.html: figures/%.yaml $(settings) Makefile
	$(draw)

build/%.svg build/%.pdf build/%.tex build/%.html: figures/%.yml $(settings) Makefile
	$(draw)

$(settings):
	@mkdir -p build && rm -f build/.settings-[0-9]* && touch $@

# `make slides` draws each figure's steps one after another, as beamer overlays and as a stepper for the web.
slides:
	$(BOOKFIG) build figures --frames -o build/_slides/ -f tex,html --depfile build/_slides/all.d $(BOOKFIG_FLAGS)

# Whatever else you keep in build/ stays.
clean:
	rm -f build/.settings-[0-9]*
	$(BOOKFIG) clean build

# Each .d names the themes, fonts and other specs that a figure was made from.
# An include takes wildcards but not every escape.
-include $(call made,d,s/[ :|*%[]/?/g)
