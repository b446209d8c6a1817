package spec

// This file finds valid YAML that does not say what its author meant.

import (
	"slices"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/spec/lexical"
)

const (
	quoteHint = "if it is text, put all of it in single quotes"
	digits    = "0123456789"
)

func isDigits(text string) bool { return text != "" && strings.Trim(text, digits) == "" }

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}

func (w *walker) checkTag(y *yaml.Node, n *Node, source string) {
	// A block map stands where its first key does, and the key will be checked.
	isOwn := y.Kind == yaml.ScalarNode && strings.HasPrefix(source, "!") || y.Style&yaml.TaggedStyle != 0
	if isOwn && (y.Style&yaml.TaggedStyle == 0 || !strings.HasPrefix(y.Tag, "!!") || y.Tag == "!!binary") {
		w.fail(badStart(n.Pos, '!'))
	}
}

func badStart(at diag.Pos, first rune) *diag.Error {
	return at.Errorf("an unquoted value cannot start with %c", first).Hintf(quoteHint)
}

// swallowed reports whether a comment stands where a missing value would:
// on the same line, or on the next if that looks like a row of a picture.
func swallowed(rest string) bool {
	rest = strings.TrimLeft(rest, " \t")
	if strings.HasPrefix(rest, "\n") {
		row := strings.TrimSpace(firstLine(rest[1:]))
		return isRow(row) && row[0] == '#'
	}
	// People put a space after the # of a real comment.
	return strings.HasPrefix(rest, "#") && (!lexical.EndsWord(rest[1:]) || isRow(firstLine(rest)))
}

// checkPlain looks at an unquoted scalar, and at what ended it.
func (w *walker) checkPlain(n *Node, start int, inFlow bool) {
	if fault := curlyQuotes(n.Pos, n.Text); fault != nil {
		w.fail(fault)
		return
	}
	if !inFlow && strings.HasPrefix(n.Text, "-") && n.startsLine {
		w.fail(dashWithoutSpace(n.Pos).
			Hintf("write - and a space before each item; if this is a minus sign, put the value in single quotes"))
		return
	}
	end := start
	for word := range strings.FieldsSeq(n.Text) {
		gap := len(w.Text[end:]) - len(strings.TrimLeft(w.Text[end:], " \t\n"))
		onNewLine := strings.Contains(w.Text[end:end+gap], "\n")
		if word == "-" && onNewLine && strings.HasSuffix(w.Text[:start], "- ") {
			w.fail(w.Place(end + gap).Errorf("this item is indented further than the one above, and would be joined to it").
				Hintf("line up the dashes of a list"))
			return
		}
		if colon := missingSpace(word); colon > 0 && onNewLine && slices.Contains(telltales, Keyword(word[:colon])) {
			w.fail(noSpace(w.Place(end+gap), word, colon))
			return
		}
		if !strings.HasPrefix(w.Text[end+gap:], word) {
			return
		}
		end += gap + len(word)
	}
	rest := strings.TrimLeft(w.Text[end:], " \t")
	end = len(w.Text) - len(rest)
	inMaths := (strings.Count(n.Text, "$")-strings.Count(n.Text, `\$`))%2 == 1
	switch {
	case rest == "":
	case rest[0] == '#':
		comment := firstLine(rest)
		if isRow(n.Text) && isRow(comment) {
			w.fail(commentedRow(w.Place(end)))
		}
		// People put a space after the # of a real comment.
		lacksSpace := !lexical.EndsWord(comment[1:]) && comment[1] != '#'
		meansNumber := strings.HasPrefix(comment, "# of ") || isDigits(strings.TrimSpace(comment[1:]))
		n.Commented = inMaths || lacksSpace || meansNumber
	case rest[0] == ':' && inMaths:
		w.fail(splitBy(w.Place(end), "colon"))
	case rest[0] == ',' && inFlow && inMaths:
		w.fail(splitBy(w.Place(end), "comma"))
		w.stopped = true // the other half would be blamed too
	case rest[0] == ',' && inFlow && strings.Count(n.Text, "(") > strings.Count(n.Text, ")"):
		w.fail(splitBy(w.Place(end), "comma").Hintf("write a pair in square brackets, and text in single quotes"))
	}
}

// startsLine reports whether only indentation comes before an offset.
func startsLine(text string, offset int) bool {
	return strings.HasSuffix(strings.TrimRight(text[:offset], " "), "\n")
}

func dashWithoutSpace(at diag.Pos) *diag.Error {
	return at.Errorf("the dash of a list item needs a space after it").Hintf("write - and a space before each item")
}

const commentHint = "a comment starts with #"

// strayHint explains the habits of TeX and of programs in a value that is not text, or returns "".
func strayHint(text string) string {
	switch {
	case strings.Contains(text, " % "), strings.Contains(text, " //"):
		return commentHint
	case len(text) > 1 && (strings.HasSuffix(text, ",") || strings.HasSuffix(text, ";")):
		return "delete the " + text[len(text)-1:] + " at the end"
	case strings.HasPrefix(text, "$"):
		return "write it without TeX, which is only for text"
	}
	return ""
}

func splitBy(at diag.Pos, mark string) *diag.Error {
	return at.Errorf("this %s splits unquoted text", mark).Hintf("put all of the text in single quotes")
}

// curlyQuotes refuses a value that a word processor has quoted.
func curlyQuotes(at diag.Pos, text string) *diag.Error {
	first, size := utf8.DecodeRuneInString(text)
	last, _ := utf8.DecodeLastRuneInString(text[size:])
	isQuoted := strings.ContainsRune("‘’‚“”„", first) && strings.ContainsRune(`‘’“”'"`, last)
	opensAgain := strings.ContainsRune("‘“", first) && strings.ContainsRune(text[size:], first)
	if !isQuoted || opensAgain {
		return nil
	}
	return at.Errorf("curly quotes do not quote a value, and would become part of it").
		Hintf("type straight single quotes: '…'")
}

// bareKey explains a word between braces that has no colon.
func bareKey(at diag.Pos, word string, before []Entry) *diag.Error {
	if colon := missingSpace(word); colon > 0 {
		return noSpace(at, word, colon)
	}
	if len(before) == 0 {
		return at.Errorf("%s stands between braces, but is not a key with a value", diag.Quote(word)).
			Hintf("write key: value, a list in square brackets, or text in single quotes")
	}
	last := before[len(before)-1].Value
	if touching(last, at) && couldBeOneNumber(last.Text, word) {
		return decimalComma(last.Pos, last.Text+","+word)
	}
	return at.Errorf("a comma has split %s from the value before it", diag.Quote(word)).
		Hintf("put text with commas in single quotes, and a list in square brackets")
}

// couldBeOneNumber reports whether a comma between two texts could be a decimal one.
func couldBeOneNumber(before, after string) bool {
	return isDigits(strings.TrimLeft(Tidy(before), "+-")) && strings.IndexAny(after, digits) == 0
}

func decimalComma(at diag.Pos, text string) *diag.Error {
	meant := strings.Replace(text, ",", ".", 1)
	if _, rest, _ := strings.Cut(text, ","); len(rest) == 3 && isDigits(rest) {
		meant += " or " + strings.Replace(text, ",", "", 1)
	}
	return at.Errorf("%s looks like a number with a decimal comma", diag.Quote(text)).
		Hintf("write %s, or put a space after a comma that separates values", meant)
}

// touching reports whether only a comma lies between a scalar and a place.
func touching(n *Node, at diag.Pos) bool {
	return n.Form == Scalar && n.Pos.Line == at.Line && n.Pos.Column+utf8.RuneCountInString(n.Text)+1 == at.Column
}

// markDecimalCommas notes numbers such as 22,5 in a list whose other commas have spaces.
func markDecimalCommas(items []*Node) {
	var suspects []int
	for i := 1; i < len(items); i++ {
		if touching(items[i-1], items[i].Pos) {
			followsSuspect := len(suspects) > 0 && suspects[len(suspects)-1] == i-1
			if followsSuspect || !couldBeOneNumber(items[i-1].Text, items[i].Text) {
				return
			}
			suspects = append(suspects, i)
		}
	}
	if len(suspects) < len(items)-1 {
		for _, i := range suspects {
			items[i-1].afterComma = items[i].Text
		}
	}
}

// missingSpace returns the offset of the colon in "key:value", or -1.
func missingSpace(text string) int {
	key, value, found := strings.Cut(text, ":")
	if !found || lexical.EndsWord(value) || strings.Trim(strings.ToLower(key), "abcdefghijklmnopqrstuvwxyz-_") != "" {
		return -1
	}
	return len(key)
}

func noSpace(at diag.Pos, text string, colon int) *diag.Error {
	at.Column += colon
	return at.Errorf("the colon after %s needs a space after it", diag.Quote(text[:colon])).
		Hintf("write %s: …", text[:colon])
}
