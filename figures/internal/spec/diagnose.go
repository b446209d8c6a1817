package spec

import (
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/spec/lexical"
)

// diagnoser looks for the slip in a text that yaml.v3 has refused, whose own
// messages name neither the cause nor, often, the right line. It knows only
// the YAML that people write by hand, and never decides whether a text is valid.
type diagnoser struct {
	lexical.Cursor
	i int
	// levels holds the maps and lists that are still open, the outermost first.
	levels []level
	// wantsValue says that the last key or dash has none yet, and inPlain that the last value may run on.
	wantsValue, inPlain bool
	anchors             map[string]bool
}

type level struct {
	column int
	isList bool
}

// diagnose returns the first slip that it recognises, or nil.
func diagnose(source *diag.Source, text string) *diag.Error {
	d := diagnoser{Cursor: lexical.NewCursor(source, text), wantsValue: true, anchors: map[string]bool{}}
	for d.i < len(text) {
		if fault := d.line(); fault != nil {
			return fault
		}
		d.i += len(firstLine(d.rest())) + 1
	}
	return nil
}

func (d *diagnoser) rest() string { return d.Text[min(d.i, len(d.Text)):] }

func (d *diagnoser) here() diag.Pos { return d.Place(d.i) }

func (d *diagnoser) skip(these string) { d.i = len(d.Text) - len(strings.TrimLeft(d.rest(), these)) }

func (d *diagnoser) sees(prefix string) bool { return strings.HasPrefix(d.rest(), prefix) }

// seesMark reports whether a dash or colon that has its YAML meaning comes next.
func (d *diagnoser) seesMark(mark string) bool { return d.sees(mark) && lexical.EndsWord(d.rest()[1:]) }

func (d *diagnoser) atLineEnd() bool {
	d.skip(" \t")
	return d.rest() == "" || d.sees("\n") || d.sees("#")
}

func (d *diagnoser) line() *diag.Error {
	start := d.i
	if lexical.IsMarker(d.rest()) || d.sees("%TAG") {
		return nil
	}
	if d.sees("```") {
		return d.here().Errorf("a Markdown code fence is no part of a spec").
			Hintf("delete the lines that start with ```")
	}
	if body := strings.TrimLeft(d.rest(), " "); strings.HasPrefix(body, "// ") || strings.HasPrefix(body, "%") {
		d.skip(" ")
		return d.here().Errorf("this line is neither a key nor a comment").Hintf(commentHint)
	}
	for {
		d.skip(" ")
		if d.sees("\t") {
			return d.here().Errorf("a tab cannot indent a line").Hintf("indent with spaces")
		}
		if d.atLineEnd() {
			return nil
		}
		if !d.seesMark("-") {
			break
		}
		if fault := d.enter(level{d.i - start, true}, d.i); fault != nil {
			return fault
		}
		d.i++
	}
	first, continues := d.i, d.inPlain
	if fault := d.value(0); fault != nil {
		return fault
	}
	d.skip(" \t")
	if !d.seesMark(":") {
		return d.loneValue(first, first-start, continues)
	}
	if fault := d.enter(level{first - start, false}, first); fault != nil {
		return fault
	}
	d.i++
	if d.atLineEnd() {
		return nil
	}
	first = d.i
	if fault := d.value(0); fault != nil || d.i == first {
		return fault
	}
	// An anchor alone still leaves the value to come.
	d.wantsValue = d.Text[first] == '&' && !strings.Contains(strings.TrimSpace(d.Text[first:d.i]), " ")
	return d.lineEnd(first)
}

// enter opens or continues a map or list, for the key or dash at an offset.
func (d *diagnoser) enter(l level, offset int) *diag.Error {
	wanted := d.wantsValue
	d.wantsValue, d.inPlain = true, false
	var closed bool
	for len(d.levels) > 0 {
		top := d.levels[len(d.levels)-1]
		// A list may stand at the column of its key.
		sharesColumn := len(d.levels) > 1 && d.levels[len(d.levels)-2].column == top.column
		switch {
		case top == l:
			return nil
		case top.column > l.column, top.column == l.column && sharesColumn:
			d.levels = d.levels[:len(d.levels)-1]
			closed = true
			continue
		case closed || !wanted || top.column == l.column && top.isList:
			return misaligned(d.Place(offset), top, l, closed)
		}
		break
	}
	if closed {
		return d.Place(offset).Errorf("this line is indented less than the first").
			Hintf("start every top-level key at the margin")
	}
	d.levels = append(d.levels, l)
	if len(d.levels) > MaxDepth+1 {
		return tooDeep(d.Place(offset))
	}
	return nil
}

func misaligned(at diag.Pos, top, l level, closed bool) *diag.Error {
	switch {
	case top.column == l.column && l.isList:
		return at.Errorf("this list item has no key").Hintf("indent a list under a key that has no other value")
	case top.column == l.column:
		return at.Errorf("this key stands among the items of a list").
			Hintf("start it with a dash, or indent it to line up with the item's other keys")
	case closed:
		return at.Errorf("this line's indentation matches none of the lines above").
			Hintf("line it up with the keys or dashes that it belongs with")
	}
	return at.Errorf("this line is indented, but the one above already has its value").
		Hintf("line it up with the line above")
}

// loneValue checks a line that has no key.
func (d *diagnoser) loneValue(first, column int, continues bool) *diag.Error {
	text := d.Text[first:d.i]
	inside := len(d.levels) > 0 && column > d.levels[len(d.levels)-1].column
	isBracketed := len(d.levels) == 0 && d.wantsValue && strings.IndexAny(text, "[{") == 0
	if inside && (d.wantsValue || continues) || isBracketed {
		// A key that lacks its space is taken for text, until a real key follows it.
		next := firstLine(strings.TrimPrefix(d.rest(), "\n"))
		if missingSpace(text) <= 0 || lexical.IndentOf(next) != column || !strings.Contains(next, ":") {
			d.wantsValue = false
			return d.lineEnd(first)
		}
	}
	at := d.Place(first)
	switch colon := missingSpace(text); {
	case colon > 0:
		return noSpace(at, text, colon)
	case strings.HasPrefix(text, "-"):
		return dashWithoutSpace(at)
	case inside:
		return at.Errorf("this line belongs to no key").Hintf("put a value of several lines in a | block")
	}
	return at.Errorf("expected a key, a colon and a value, found %s", diag.Quote(strings.TrimSpace(firstLine(text)))).
		Hintf("write it like size: 8, and indent a value that runs on from the line above")
}

// lineEnd checks that nothing follows the value that began at first.
func (d *diagnoser) lineEnd(first int) *diag.Error {
	switch {
	case d.atLineEnd():
		// A comment ends unquoted text for good.
		d.inPlain = d.inPlain && !d.sees("#")
		return nil
	case d.seesMark(":"):
		if fault := curlyQuotes(d.Place(first), firstLine(d.Text[first:])); fault != nil {
			return fault
		}
		return splitBy(d.here(), "colon").
			Hintf("put all of the text in single quotes, or give each key a line of its own")
	}
	return d.trailing(first)
}

// trailing explains what follows a value where nothing may.
func (d *diagnoser) trailing(first int) *diag.Error {
	switch opener := d.Text[first]; {
	case opener != '\'' && opener != '"':
		if d.sees("]") || d.sees("}") {
			return d.here().Errorf("this bracket closes nothing").Hintf("delete it, or add the one that it closes")
		}
		return d.here().Errorf("more follows the end of this value").
			Hintf("put a list of several values in one pair of square brackets, and text in single quotes")
	case strings.Contains(d.Text[first:d.i], "\n"):
		return neverClosed(d.Place(first), "quote", opener)
	case opener == '\'':
		return d.here().Errorf("more follows the closing quote").
			Hintf("inside single quotes, write an apostrophe or a prime twice: 'f''(x)'")
	}
	return d.here().Errorf("more follows the closing quote").Hintf("put all of the text in single quotes")
}

func neverClosed(at diag.Pos, what string, closer byte) *diag.Error {
	return at.Errorf("this %s is never closed", what).Hintf("add %c where the value ends", closer)
}
