package automaton

// This file warns of symbols and states that were likely meant as something else. Listing the symbols under alphabet settles it.

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/edgelist"
	"bookfig/figures/internal/spec"
)

const orListIt = "; if it is a symbol, list them all under alphabet"

func (a *figure) warn(warnings ...*diag.Error) {
	if len(a.declared.Warnings) < edgelist.MaxFaults {
		a.declared.Warnings = append(a.declared.Warnings, warnings...)
	}
}

func (a *figure) doubt(symbol string, at diag.Pos, mend string) {
	a.warn(at.Errorf("%s is read as one symbol", diag.Quote(symbol)).Hintf("%s", mend+orListIt))
}

// isStrayLetter reports whether a symbol is a letter that stands for a sign, as far as a small alphabet shows: a to e is too large.
func (s alphabet) isStrayLetter(symbol, letters string) bool {
	const small = 4
	return len(symbol) == 1 && strings.Contains(letters, symbol) && len(s) <= small && s.areLetters()
}

// doubtLetters looks in a regex for e as the empty word, and U as a choice.
func (a *figure) doubtLetters() {
	source := a.regex.Value
	isOtherCapital := func(symbol string) bool { return symbol != "U" && unicode.IsUpper(rune(symbol[0])) }
	for _, symbol := range a.symbols {
		for offset := range source.Value {
			if !strings.HasPrefix(source.Value[offset:], symbol) {
				continue
			}
			if a.symbols.isStrayLetter(symbol, "eE") && standsAlone(source.Value, offset, len(symbol)) {
				a.doubt(symbol, source.At(offset), "write ε or eps for the empty word")
				break
			}
			if a.symbols.isStrayLetter(symbol, "U") && !slices.ContainsFunc(a.symbols, isOtherCapital) {
				a.doubt(symbol, source.At(offset), "write | or ∪ for a choice")
				break
			}
		}
	}
}

// doubtLabels looks at each symbol of the edges where it is first written.
func (a *figure) doubtLabels(edges []edgelist.Edge, labels [][]string) {
	seen := map[string]bool{}
	for i, label := range labels {
		for _, symbol := range label {
			if seen[symbol] || isEmptyWord(symbol) || isAnySymbol(symbol) {
				continue
			}
			seen[symbol] = true
			if mend := a.symbols.mendFor(symbol); mend != "" {
				a.doubt(symbol, edges[i].Label.Pos(), mend)
			}
		}
	}
}

// doubtStates looks for a state that is named only once, and differs from another only by its capitals.
func (a *figure) doubtStates(edges []edgelist.Edge) {
	uses := map[string]int{}
	var ends []edgelist.Word
	for _, e := range edges {
		ends = append(ends, e.From, e.To)
		uses[e.From.Text]++
		uses[e.To.Text]++
	}
	first := map[string]string{}
	for _, end := range ends {
		small := strings.ToLower(end.Text)
		first[small] = cmp.Or(first[small], end.Text)
		if first[small] != end.Text && uses[end.Text] == 1 && utf8.RuneCountInString(small) > 1 {
			a.warn(end.Pos().Errorf("%s is read as a state of its own", diag.Quote(end.Text)).
				Hintf("write %s, or give it a name that differs by more than capitals", first[small]))
		}
	}
}

// mendFor says what to write for a symbol of an edge that looks like a slip, or returns "".
func (s alphabet) mendFor(symbol string) string {
	const several = "write several symbols like p->q:0,1"
	isForeign := func(r rune) bool { return !slices.Contains(s, string(r)) }
	switch {
	case s.isStrayLetter(symbol, "eE"), slices.Contains([]string{"empty", "∅", "''"}, symbol):
		return "write ε or eps for a move that reads nothing"
	case utf8.RuneCountInString(symbol) == 1, spec.WithoutDollars(symbol) != symbol:
		return ""
	case strings.Contains(symbol, "/"):
		return several + ", since an automaton has no output or stack"
	case strings.ContainsAny(symbol, "+*;&∪>→"), strings.HasPrefix(symbol, "{"), symbol == "or":
		return several + ", and an expression under regex"
	case !strings.ContainsFunc(symbol, isForeign):
		return several + ", and a word as a move for each symbol"
	}
	return ""
}

// keyAdvice knows the keys by the names that books and other programs have for them.
func keyAdvice(key string) string {
	switch key {
	case "accept", "accepting", "accepted", "accept-states", "accepting-states", "finals", "final-states", "end":
		return "list the accepting states under `final`, and words that must be accepted under `accepts`"
	case "initial", "initial-state", "start-state":
		return "name the start state under `start`"
	case "transitions", "delta", "moves":
		return "write the moves under `edges`, like p->q:0"
	case "word", "string", "run":
		return "write the word to run under `input`"
	}
	return ""
}
