// Package steps reads which steps of a process an author means, for a figure or for a mark.
package steps

import (
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/spec"
)

// Most is the highest step that can be named.
const Most = 1_000_000_000

// maxSpans is how many numbers and ranges may be listed.
const maxSpans = 5000

// last stands for the final step, whose number is not known until the figure is solved.
const last = -1

// span is the steps from one to another, with both.
type span struct {
	from, to int
	pos      diag.Pos
}

// Set is some steps, in the order written.
type Set []span

const doc = "all, last, a step such as 3, a range such as 2..4 or 3.., or a list of those"

// Type reads a Set.
func Type() spec.Type[Set] {
	one := spec.Schema{Type: []string{"integer", "string"}}
	schema := spec.Schema{AnyOf: []spec.Schema{one, {Type: []string{"array"}, Items: &one}}}
	return spec.Type[Set]{Doc: doc, Schema: schema, Parse: parse}
}

func parse(n *spec.Node) (Set, error) {
	var set Set
	for _, item := range n.AsList() {
		if item.Form != spec.Scalar {
			return nil, item.Expected(doc)
		}
		for _, word := range wordsOf(item.Text) {
			next, err := parseSpan(item.Word(word))
			if err != nil {
				return nil, err
			}
			set = append(set, next)
		}
		if len(set) > maxSpans {
			return nil, n.Pos.Errorf("too many steps are listed: the limit is %d", maxSpans).Hintf("use a range, like 2..40")
		}
	}
	if len(set) == 0 {
		return nil, n.Pos.Errorf("this names no step").Hintf("write %s", doc)
	}
	return set, nil
}

// wordsOf splits "0, 2 .. 4 7" into 0, 2..4 and 7.
func wordsOf(text string) []string {
	text = strings.Join(strings.Fields(strings.ReplaceAll(text, ",", " ")), " ")
	return strings.Fields(strings.ReplaceAll(text, " .. ", ".."))
}

func parseSpan(n *spec.Node) (span, error) {
	if spec.Keyword(n.Text) == "all" {
		return span{from: 0, to: last, pos: n.Pos}, nil
	}
	start, end, ranged := spec.CutRange(n.Text)
	if !ranged {
		// Beamer's overlays are written 2-4 and 3-.
		start, end, ranged = strings.Cut(n.Text, "-")
	}
	switch {
	case !ranged:
		end = start
	case end == "":
		end = "last"
	}
	from, fromErr := parseStep(n.Word(start))
	to, toErr := parseStep(n.Word(end))
	switch {
	case fromErr != nil || toErr != nil:
		return span{}, n.Expected(doc).Hintf("steps are whole numbers from 0, which is the start")
	case to != last && (from > to || from == last):
		return span{}, n.Pos.Errorf("the range %s runs backwards", diag.Quote(n.Text)).Hintf("write %s..%s", end, start)
	}
	return span{from: from, to: to, pos: n.Pos}, nil
}

func parseStep(n *spec.Node) (int, error) {
	if spec.Keyword(n.Text) == "last" {
		return last, nil
	}
	return spec.Int(0, Most).Parse(n)
}

// within gives the span's ends as numbers.
func (s span) within(final int) (from, to int) {
	from, to = s.from, s.to
	if from == last {
		from = final
	}
	if to == last {
		to = final
	}
	return from, to
}

// Has reports whether the set holds a step of a process that ends at final.
func (set Set) Has(step, final int) bool {
	return slices.ContainsFunc(set, func(s span) bool {
		from, to := s.within(final)
		return from <= step && step <= to
	})
}

// Highest returns the highest step that is named by its number.
func (set Set) Highest() int {
	highest := 0
	for _, s := range set {
		highest = max(highest, s.from, s.to)
	}
	return highest
}

// Ends returns the first and last step of each range.
func (set Set) Ends(final int) []int {
	var ends []int
	for _, s := range set {
		from, to := s.within(final)
		ends = append(ends, from, to)
	}
	return ends
}

// List returns the steps in the order written. It refuses one past final, and more than most of them.
func (set Set) List(final, most int) ([]int, error) {
	var list []int
	for _, s := range set {
		from, to := s.within(final)
		if beyond := max(from, to); beyond > final {
			return nil, s.pos.Errorf("there is no step %d: this figure ends at step %d", beyond, final).
				Hintf("give steps from 0 to %d, or write all or last", final)
		}
		if to-from >= most-len(list) {
			return nil, s.pos.Errorf("too many steps to draw: the limit is %d", most).
				Hintf("choose some of the %d, like [0..3, last]", final+1)
		}
		for step := from; step <= to; step++ {
			list = append(list, step)
		}
	}
	return list, nil
}
