# make           the program, and every spec under specs/ as SVG and PDF in build/
# make test      the tests; `make golden` rewrites the files that they compare with
# make lint      gofmt, go vet and golangci-lint
# make install   the program, into Go's bin folder, or into PREFIX/bin if PREFIX is given
# make dist      archives for Linux, macOS and Windows in dist/
# make playground  the playground's static files in dist/playground/; only this needs Node
# make bench     the comparison with other tools

GO ?= go
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null)
PLATFORMS ?= linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64
LINT_VERSION := 2.15.0

BUILD_FLAGS = -trimpath -buildvcs=false -ldflags '-s -w -X main.version=$(VERSION)'
BUILD = CGO_ENABLED=0 $(GO) build $(BUILD_FLAGS)

# The specs at the top of specs/ are built into the program, for `bookfig new`.
SOURCES := go.mod go.sum $(wildcard specs/*.go specs/*.yaml) \
	$(shell find cmd figures geometry output solvers \( -name testdata -o -name playground -o -name '.*' \) -prune -o -type f ! -name '*_test.go' ! -name '*[~\#]' -print)
STEMS := $(patsubst specs/%.yaml,build/%,$(sort $(shell find specs -name '[!.]*.yaml' ! -name bookfig.yaml)))

.PHONY: all test golden lint install dist playground bench clean
all: bin/bookfig $(STEMS:=.svg) $(STEMS:=.pdf)

bin/bookfig: $(SOURCES)
	$(BUILD) -o $@ ./cmd/bookfig
	@touch $@

# A pattern rule makes both its targets in one run, so `make -j` is safe.
build/%.svg build/%.pdf: specs/%.yaml bin/bookfig
	bin/bookfig build $< -o $(@D)/ --depfile build/$*.d

# The tests make much garbage and keep little, so they are quicker with fewer collections.
test:
	GOGC=400 $(GO) test ./...

golden:
	BOOKFIG_UPDATE=1 $(GO) test ./...

lint:
	@unformatted=$$("$$($(GO) env GOROOT)/bin/gofmt" -l .) && test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	$(GO) vet ./...
	@if golangci-lint version 2>/dev/null | grep -qF '$(LINT_VERSION)'; then set -x; golangci-lint run ./...; \
	else set -x; $(GO) run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(LINT_VERSION) run ./...; fi

BINDIR ?= $(if $(PREFIX),$(PREFIX)/bin,$(or $(shell $(GO) env GOBIN),$(shell $(GO) env GOPATH | cut -d: -f1)/bin))

install: bin/bookfig
	mkdir -p "$(DESTDIR)$(BINDIR)"
	install -m 755 bin/bookfig "$(DESTDIR)$(BINDIR)/bookfig"

dist: $(foreach p,$(PLATFORMS),dist/bookfig-$(p).$(if $(filter windows-%,$(p)),zip,tar.gz))

PAPERS := LICENSE NOTICE README.md

# Fills dist/bookfig-OS-ARCH with what its archive holds.
define stage
rm -rf $@ dist/bookfig-$*
GOOS=$(word 1,$(subst -, ,$*)) GOARCH=$(word 2,$(subst -, ,$*)) $(BUILD) -o dist/bookfig-$*/ ./cmd/bookfig
cp $(PAPERS) dist/bookfig-$*/
endef

dist/bookfig-%.tar.gz: $(SOURCES) $(PAPERS)
	$(stage)
	tar -czf $@ -C dist bookfig-$*
	rm -r dist/bookfig-$*

dist/bookfig-%.zip: $(SOURCES) $(PAPERS)
	$(stage)
	cd dist && zip -qr $(@F) bookfig-$*
	rm -r dist/bookfig-$*

PAGE := cmd/playground/page

$(PAGE)/node_modules/.package-lock.json: $(PAGE)/package-lock.json
	cd $(PAGE) && npm ci

playground: $(PAGE)/node_modules/.package-lock.json
	rm -rf dist/playground/assets-*
	$(GO) run ./cmd/playground dist/playground

bench: bin/bookfig
	$(GO) run ./bench

clean:
	rm -f bin/bookfig $(foreach e,svg pdf d,$(STEMS:=.$(e))) dist/bookfig-*.tar.gz dist/bookfig-*.zip
	rm -rf dist/playground/assets-* dist/playground/index.html
	@find bin build dist -depth -type d -exec rmdir {} \; 2>/dev/null || true

.DELETE_ON_ERROR:
-include $(STEMS:=.d)
