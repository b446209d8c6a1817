package naming

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"bookfig/internal/lazy"
)

// Run is names that count up or down in equal steps: 1 to 5, a to e, v_1 to v_9.
type Run struct {
	first       counted
	step, count int
}

// counted is a name as a place in a series of like names.
type counted struct {
	series
	index int
}

// series is the letters of an alphabet, or whole numbers, with some text round each.
type series struct {
	before, after, alphabet string
	// width is that of numbers with leading zeros.
	width int
}

var (
	alphabets = []string{"abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "αβγδεζηθικλμνξοπρστυφχψω"}
	numbered  = lazy.Regexp(`^(\pL+_?|\\\pL+_)?(?:(-?\d{1,9})|\{(\d{1,9})\})('*)$`)
)

func count(name string) (counted, bool) {
	var c counted
	if len(name) > 2 && name[0] == '$' && name[len(name)-1] == '$' {
		name = name[1 : len(name)-1]
		c.before, c.after = "$", "$"
	}
	if letter, size := utf8.DecodeRuneInString(name); size == len(name) {
		for _, c.alphabet = range alphabets {
			c.index = slices.Index([]rune(c.alphabet), letter)
			if c.index >= 0 {
				return c, true
			}
		}
		c.alphabet = ""
	}
	found := numbered().FindStringSubmatch(name)
	if found == nil || found[1] != "" && strings.HasPrefix(found[2], "-") {
		return c, false
	}
	digits := found[2] + found[3]
	c.before += found[1]
	c.after = found[4] + c.after
	c.index, _ = strconv.Atoi(digits)
	if len(digits) > 1 && digits[0] == '0' {
		c.width = len(digits)
	}
	return c, found[3] == "" || strings.HasSuffix(found[1], "_")
}

func (s series) name(index int) string {
	if s.alphabet != "" {
		return s.before + string([]rune(s.alphabet)[index]) + s.after
	}
	digits := strconv.Itoa(index)
	digits = strings.Repeat("0", max(0, s.width-len(digits))) + digits
	if len(digits) > 1 && strings.HasPrefix(s.before, "$") && strings.HasSuffix(s.before, "_") {
		digits = "{" + digits + "}"
	}
	return s.before + digits + s.after
}

func (s series) like(other series) bool {
	other.width = s.width
	return s == other
}

// Len returns how many names the run has.
func (r Run) Len() int { return r.count }

// Names lists the run. See first that Len is not too large.
func (r Run) Names() []string {
	names := make([]string, r.count)
	for i := range names {
		names[i] = r.first.name(r.first.index + i*r.step)
	}
	return names
}

var (
	dottedRange = lazy.Regexp(`^(.+?) ?(?:\.{2,3}|…| to ) ?([^.].*)$`)
	dashedRange = lazy.Regexp(`^(.+?) ?- ?(.+)$`)
)

// Range reads a..e, 1...5 or v_1 to v_9.
func Range(text string) (Run, bool) { return rising(dottedRange().FindStringSubmatch(text)) }

// isBackwards reports whether a text such as e..a would be a range with its ends exchanged.
func isBackwards(text string) bool {
	found := dottedRange().FindStringSubmatch(text)
	if found == nil || strings.Contains(text, " to ") {
		return false
	}
	_, ok := rising([]string{text, found[2], found[1]})
	return ok
}

// DashedRange reads 1-5 or a-e, which only its setting can tell from a name.
func DashedRange(text string) (Run, bool) { return rising(dashedRange().FindStringSubmatch(text)) }

func rising(found []string) (Run, bool) {
	if found == nil {
		return Run{}, false
	}
	first, ok := count(found[1])
	last, lastOK := count(found[2])
	return Run{first, 1, last.index - first.index + 1}, ok && lastOK && first.like(last.series) && first.index < last.index
}

// IsEllipsis reports whether a name is only dots that mean "and so on".
func IsEllipsis(name string) bool {
	return slices.Contains([]string{"..", "...", "....", "…", "⋯", `\dots`, `\ldots`, `\cdots`}, strings.Trim(name, "$ "))
}

// Elided returns the names that dots stand for between some names and a last one, as in 2, 4, ..., 10.
// It is closed if the dots stand between like names, and then even if equal steps lead from the one to the other.
func Elided(before []string, last string) (run Run, closed, even bool) {
	end, ok := count(last)
	// The last three names do not show that a step is kept: the primes start 2, 3, 5, 7.
	const mostHeeded = 8
	var lead []counted
	for _, name := range slices.Backward(before[max(0, len(before)-mostHeeded):]) {
		c, counts := count(name)
		if !ok || !counts || !c.like(end.series) {
			break
		}
		lead = append(lead, c)
	}
	if lead == nil {
		return Run{}, false, false
	}
	distance := end.index - lead[0].index
	step := max(-1, min(distance, 1))
	if len(lead) > 1 {
		step = lead[0].index - lead[1].index
	}
	if step == 0 || distance%step != 0 || distance/step < 1 {
		return Run{}, true, false
	}
	for i := 2; i < len(lead); i++ {
		if lead[i-1].index-lead[i].index != step {
			return Run{}, true, false
		}
	}
	lead[0].index += step
	return Run{lead[0], step, distance/step - 1}, true, true
}
