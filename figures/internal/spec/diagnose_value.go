package spec

import (
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/spec/lexical"
)

// value passes one key or value, which lies within depth pairs of brackets.
func (d *diagnoser) value(depth int) *diag.Error {
	d.inPlain = false
	for d.sees("&") || d.sees("!") {
		start := d.i
		name := d.name()
		if d.Text[start] == '&' && name != "" {
			d.anchors[name] = true
		} else if !d.sees("!") || name != "" {
			return badStart(d.Place(start), rune(d.Text[start]))
		} else {
			d.name()
		}
		if d.atLineEnd() {
			return nil
		}
	}
	if d.rest() == "" {
		return nil
	}
	start := d.i
	switch first := d.Text[start]; {
	case first == '\'' || first == '"':
		return d.quoted()
	case first == '[' || first == '{':
		return d.brackets(depth + 1)
	case first == '*':
		if name := d.name(); !d.anchors[name] {
			return d.Place(start).Errorf("an unquoted * starts an alias, but nothing above is marked &%.40s", name).
				Hintf(quoteHint)
		}
		return nil
	case (first == '|' || first == '>') && depth == 0:
		return d.block()
	case strings.IndexByte("@`%,]}|>", first) >= 0, d.seesMark("-"), d.seesMark("?"), d.seesMark(":"):
		return badStart(d.here(), rune(first))
	}
	for !d.atPlainEnd(depth) {
		d.i++
	}
	d.inPlain = true
	return nil
}

// atPlainEnd reports whether unquoted text, within depth pairs of brackets, ends here.
func (d *diagnoser) atPlainEnd(depth int) bool {
	if d.rest() == "" || d.sees("\n") || d.sees(" #") || d.seesMark(":") {
		return true
	}
	return depth > 0 && strings.IndexByte(",[]{}?", d.Text[d.i]) >= 0
}

// name passes a sign and the name of an anchor or tag after it.
func (d *diagnoser) name() string {
	d.i++
	start := d.i
	d.skip("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_" + digits)
	return d.Text[start:d.i]
}

func (d *diagnoser) quoted() *diag.Error {
	length := lexical.QuotedLength(d.rest())
	if length < 0 {
		return neverClosed(d.here(), "quote", d.Text[d.i])
	}
	if text := d.rest()[:length]; text[0] == '"' {
		if i := badEscape(text); i >= 0 {
			return texInQuotes(d.Place(d.i+i), text[i:])
		}
	}
	d.i += length
	return nil
}

// block passes a | or > and the lines that it holds.
func (d *diagnoser) block() *diag.Error {
	start := d.i
	d.i++
	d.skip("+-123456789")
	if !d.atLineEnd() || len(d.levels) == 0 {
		return badStart(d.Place(start), rune(d.Text[start]))
	}
	d.i += len(firstLine(d.rest()))
	for margin := 0; d.rest() != ""; {
		line := firstLine(d.rest()[1:])
		indent := lexical.IndentOf(line)
		if line != "" {
			if indent <= d.levels[len(d.levels)-1].column || line[indent] == '\t' && (margin == 0 || indent < margin) {
				break
			}
			if margin == 0 {
				margin = indent
			}
			if indent < margin {
				return d.Place(d.i + 1 + indent).Errorf("this line is indented less than the first line of its block").
					Hintf("line them up; in a picture, write . for a place with no cell")
			}
		}
		d.i += 1 + len(line)
	}
	return nil
}

// brackets passes a list or map in flow style.
func (d *diagnoser) brackets(depth int) *diag.Error {
	if depth > MaxDepth {
		return tooDeep(d.here())
	}
	open := d.i
	closer := byte(']')
	if d.sees("{") {
		closer = '}'
	}
	unclosed := func() *diag.Error {
		line := firstLine(d.Text[open:])
		if hash := strings.LastIndex(line, " #"); hash >= 0 && strings.IndexByte(line[hash:], closer) >= 0 {
			return d.Place(open + hash + 1).Errorf("# starts a comment, which hides the closing bracket").
				Hintf("put a value that holds # in single quotes")
		}
		return neverClosed(d.Place(open), "bracket", closer)
	}
	for d.i++; ; d.i++ {
		if !d.flowSpace() {
			return unclosed()
		}
		if d.Text[d.i] == closer {
			break
		}
		if d.sees(",") {
			return d.here().Errorf("a value is missing before this comma").Hintf("delete the comma, or add the value")
		}
		first, fault := d.entry(depth, unclosed)
		switch {
		case fault != nil:
			return fault
		case !d.flowSpace():
			return unclosed()
		case d.sees(","):
			continue
		case d.Text[d.i] != closer:
			return d.flowSlip(open, first, unclosed)
		}
		break
	}
	d.i++
	d.inPlain = false
	return nil
}

// entry passes a value, or a key and its value, and returns where the value began.
func (d *diagnoser) entry(depth int, unclosed func() *diag.Error) (first int, fault *diag.Error) {
	for isKey := true; ; isKey = false {
		first = d.i
		if d.sees("]") || d.sees("}") || d.sees(",") {
			return first, nil
		}
		fault = d.value(depth)
		if fault != nil {
			return first, fault
		}
		d.skip(" \t")
		if !isKey || !d.sees(":") {
			return first, nil
		}
		d.i++
		if !d.flowSpace() {
			return first, unclosed()
		}
	}
}

// flowSpace passes spaces and comments between brackets. It reports false at
// the end of the text, and at a line that has plainly left the brackets behind.
func (d *diagnoser) flowSpace() bool {
	for d.atLineEnd() {
		d.i += len(firstLine(d.rest()))
		if d.rest() == "" {
			return false
		}
		d.i++
		if d.leavesBrackets(firstLine(d.rest())) {
			return false
		}
	}
	return true
}

// leavesBrackets reports whether a line is an item or a key of the block that the brackets stand in.
func (d *diagnoser) leavesBrackets(line string) bool {
	indent := lexical.IndentOf(line)
	if len(d.levels) == 0 || indent > d.levels[len(d.levels)-1].column {
		return false
	}
	body := line[indent:]
	isKey := leadingLetters(body) != "" && strings.Contains(body, ":")
	return isKey || strings.HasPrefix(body, "- ")
}

// flowSlip explains what stands where a comma or closing bracket should.
func (d *diagnoser) flowSlip(open, first int, unclosed func() *diag.Error) *diag.Error {
	value := d.Text[first:d.i]
	spansLines := strings.Contains(strings.TrimSpace(value), "\n")
	switch {
	case d.sees("]") || d.sees("}") || d.sees(":") && strings.Contains(d.Text[open:d.i], " #"):
		return unclosed()
	case d.inPlain && !strings.Contains(value, "\n") && d.sees(":"):
		return splitBy(d.here(), "colon").Hintf("put all of the text in single quotes, or a comma before the next key")
	case d.inPlain && !strings.Contains(value, "\n"):
		return d.here().Errorf("between brackets, unquoted text cannot hold %c", d.Text[d.i]).
			Hintf("put all of the text in single quotes, or a comma between values")
	case strings.IndexAny(value, `'"`) == 0 && (spansLines || !lexical.EndsWord(value[len(value)-1:])):
		return d.trailing(first)
	}
	return d.here().Errorf("a comma is missing before this value").Hintf("put commas between the values in brackets")
}
