// Package markdown finds the bookfig blocks of a Markdown document, and puts figures in their places.
package markdown

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"bookfig/cmd/bookfig/internal/discover"
	"bookfig/figures"
)

// Document is a Markdown text and its blocks.
type Document struct {
	path   string
	lines  []string
	blocks []block
}

// Read reads a file, or discover.StandardInput.
func Read(path string) (*Document, error) {
	text, err := readText(path)
	if err != nil {
		return nil, &figures.Error{File: discover.Spec{Path: path}.Title(), Message: err.Error()}
	}
	return parse(path, text), nil
}

func readText(path string) (string, error) {
	const largestDocument = 64 << 20
	file := os.Stdin
	if path != discover.StandardInput {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			return "", errors.New("this is a folder; name one Markdown document in it")
		}
		opened, err := os.Open(path)
		if err != nil {
			return "", fmt.Errorf("cannot read this file: %w", errors.Unwrap(err))
		}
		defer opened.Close()
		file = opened
	}
	data, err := io.ReadAll(io.LimitReader(file, largestDocument+1))
	if len(data) > largestDocument {
		return "", fmt.Errorf("the document is too large: the limit is %d MB", largestDocument>>20)
	}
	return string(data), err
}

func parse(path, text string) *Document {
	text = strings.ReplaceAll(strings.TrimPrefix(text, "\ufeff"), "\r\n", "\n")
	lines := strings.Split(text, "\n")
	return &Document{path: path, lines: lines, blocks: findBlocks(lines)}
}

// Specs returns the spec of each block, at its own line and column in the document.
// Pandoc and MkDocs do not say where a text came from, so its blocks are looked for in the sources, if any are named.
func (d *Document) Specs(sources []string) ([]discover.Spec, error) {
	var originals []*Document
	for _, path := range sources {
		// A source may be a pipe, which has been read already, or a page that a plugin made.
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			original, err := Read(path)
			if err != nil {
				return nil, err
			}
			originals = append(originals, original)
		}
	}
	var specs []discover.Spec
	var faults []error
	for _, b := range d.blocks {
		home, original := d.trace(b, originals)
		spec := discover.Spec{Path: home.path, Text: strings.Repeat("\n", original.opening+1) + strings.Join(original.spec, "\n") + "\n"}
		if home == d && len(sources) > 0 && sources[0] != discover.StandardInput {
			spec = discover.Spec{Path: sources[0] + " (a block added to it)", Text: strings.Join(b.spec, "\n") + "\n"}
		}
		specs = append(specs, spec)
		faults = append(faults, home.check(original, spec.Title()))
	}
	return specs, errors.Join(faults...)
}

// trace returns the first of the originals that has a block, and the block as it stands there; or else d and b.
func (d *Document) trace(b block, originals []*Document) (*Document, block) {
	words := b.words()
	for _, original := range originals {
		at := slices.IndexFunc(original.blocks, func(other block) bool { return other.id == b.id && other.words() == words })
		if at >= 0 {
			return original, original.blocks[at]
		}
	}
	return d, b
}

// check finds the faults that have no line in the spec to blame.
func (d *Document) check(b block, title string) error {
	fault := &figures.Error{File: title, Line: b.opening + 1, Column: len(b.margin) + 1, Source: d.lines[b.opening]}
	first := d.blocks[slices.IndexFunc(d.blocks, func(other block) bool { return other.id == b.id })]
	attribute, key := b.misplaced()
	switch {
	case b.closing == len(d.lines):
		fault.Message = "this block is never closed"
		fault.Hint = "end it with a fence like the one that opens it"
	case !slices.ContainsFunc(b.spec, hasContent):
		fault.Message = "this block is empty"
		fault.Hint = "write a spec in it; `bookfig new cake` prints one"
	case b.id != "" && first.opening != b.opening:
		fault.Message = fmt.Sprintf("the block on line %d has the id %s too", first.opening+1, b.id)
		fault.Hint = "give each figure an id of its own"
	case attribute != "":
		fault.Message = attribute + " on a fence would change nothing"
		fault.Hint = "write `" + key + ": …` inside the block"
	default:
		return nil
	}
	return fault
}

func hasContent(line string) bool { return cmp.Or(strings.TrimSpace(line), "#")[0] != '#' }

// With returns the document with a picture in place of each block.
func (d *Document) With(pictures []*figures.Picture, target Target) (string, error) {
	var lines []string
	next := 0
	for i, b := range d.blocks {
		figure, err := target.figure(b.id, pictures[i])
		if err != nil {
			return "", err
		}
		indent := b.indent()
		gap := strings.TrimRight(indent, " \t")
		lines = append(lines, d.lines[next:b.opening]...)
		// A fence needs no blank lines round it, but a figure does, except at the start of a list's item.
		if b.margin == indent {
			lines = append(lines, gap)
		}
		lines = append(lines, b.margin+strings.ReplaceAll(figure, "\n", "\n"+indent), gap)
		next = b.closing + 1
	}
	return strings.Join(append(lines, d.lines[next:]...), "\n"), nil
}
