package markdown

import (
	"slices"
	"strings"

	"bookfig/internal/lazy"
)

// block is a fenced block marked bookfig. Its fences are lines of the document, counted from 0.
type block struct {
	opening, closing int
	// margin is what stands before the opening fence: indentation, and the marks of quotations and lists.
	margin string
	id     string
	// attributes are the words of the opening fence.
	attributes []string
	// spec holds the lines between the fences, with spaces for the margin, so that columns stay as they are.
	spec []string
}

var (
	fenceLine = lazy.Regexp("^((?:[ \t>]|[-*+:][ \t]|[0-9]+[.)][ \t])*)(?:(`{3,})([^`]*)|(~{3,})(.*))$")
	listMark  = lazy.Regexp(`[^ \t>]`)
)

// indent is the margin of the lines after the first.
func (b block) indent() string { return listMark().ReplaceAllString(b.margin, " ") }

// findBlocks passes over what other fences hold, such as an example of a block. One that is never closed ends at len(lines).
func findBlocks(lines []string) []block {
	var blocks []block
	for at := 0; at < len(lines); at++ {
		parts := fenceLine().FindStringSubmatch(lines[at])
		if parts == nil {
			continue
		}
		b := block{opening: at, margin: parts[1]}
		b.closing = b.findClosing(lines, parts[2]+parts[4])
		words := strings.FieldsFunc(parts[3]+parts[5], func(r rune) bool { return strings.ContainsRune(" \t{}", r) })
		if marksBookfig(words) {
			b.id = idAmong(words)
			b.attributes = words
			for _, line := range lines[at+1 : b.closing] {
				b.spec = append(b.spec, b.blankMargin(line))
			}
			blocks = append(blocks, b)
		} else if b.closing == len(lines) {
			// In most dialects that was no fence, but perhaps a rule or a heading's underline.
			continue
		}
		at = b.closing
	}
	return blocks
}

// marksBookfig reports whether a fence's words name bookfig, as its language or as a class, in any letter case.
func marksBookfig(words []string) bool {
	isClass := func(word string) bool { return strings.EqualFold(word, ".bookfig") }
	return len(words) > 0 && strings.EqualFold(words[0], "bookfig") || slices.ContainsFunc(words, isClass)
}

// misplaced returns the first attribute that other tools would act on, with the key of a spec that does its work.
func (b block) misplaced() (attribute, key string) {
	keys := map[string]string{
		"width": "width", "fig-width": "width", "height": "height", "fig-height": "height",
		"caption": "caption", "fig-cap": "caption", "title": "caption", "alt": "alt", "fig-alt": "alt",
	}
	for _, word := range b.attributes {
		if name, _, hasValue := strings.Cut(word, "="); hasValue && keys[name] != "" {
			return name, keys[name]
		}
	}
	return "", ""
}

func (b block) findClosing(lines []string, fence string) int {
	const deepestIndent = 3
	for at := b.opening + 1; at < len(lines); at++ {
		line := strings.TrimRight(b.blankMargin(lines[at]), " \t")
		mark := strings.TrimLeft(line, " ")
		isNear := len(line)-len(mark) <= len(b.margin)+deepestIndent
		if isNear && strings.HasPrefix(mark, fence) && strings.Trim(mark, fence[:1]) == "" {
			return at
		}
	}
	return len(lines)
}

func (b block) blankMargin(line string) string {
	blanks := " \t"
	if strings.Contains(b.margin, ">") {
		blanks += ">"
	}
	width := min(len(line)-len(strings.TrimLeft(line, blanks)), len(b.margin))
	if strings.TrimSpace(line[width:]) == "---" {
		// YAML takes this only at the start of a line.
		return line[width:]
	}
	return strings.Repeat(" ", width) + line[width:]
}

func idAmong(words []string) string {
	for _, word := range words {
		if id, found := strings.CutPrefix(word, "#"); found {
			return id
		}
		if id, found := strings.CutPrefix(word, "id="); found {
			return strings.Trim(id, `"'`)
		}
	}
	return ""
}

// words is a block's spec without its spacing, which a tool may have changed.
func (b block) words() string { return strings.Join(strings.Fields(strings.Join(b.spec, " ")), " ") }
