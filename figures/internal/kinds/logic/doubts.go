package logic

// This file warns of names that were likely meant as something else. Listing them under variables settles it.

import (
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/internal/lazy"
)

// runTogether matches the usual letters of propositions with no space round their connective.
var runTogether = lazy.Regexp(`^(not[a-dp-s]|[p-s](and|x?or|v)[p-s])$`)

func (l *figure) doubtNames() {
	if l.listed.Given {
		return
	}
	for i, v := range l.variables {
		var mend string
		switch {
		case runTogether().MatchString(v.Value):
			mend = "put spaces round a connective"
		case isProduct(v.Value):
			mend = "write " + strings.Join(strings.Split(v.Value, ""), " and ") + ", or add `notation: algebra`"
		case slices.ContainsFunc(l.variables[:i], func(other diag.Text) bool { return strings.EqualFold(other.Value, v.Value) }):
			mend = "capitals and small letters differ, so spell each name in one way"
		default:
			continue
		}
		warning := v.Pos.Errorf("%s is read as a variable of its own", diag.Quote(v.Value)).
			Hintf("%s; if it is one, list them all under `variables`", mend)
		l.declared.Warnings = append(l.declared.Warnings, warning)
	}
}

// isProduct reports whether a name is letters that follow closely in the alphabet, as in pq, ac or xyz.
func isProduct(name string) bool {
	const widestSpan = 3
	letters := []rune(name)
	span := letters[len(letters)-1] - letters[0]
	return len(letters) > 1 && span <= widestSpan && slices.IsSorted(letters) && len(slices.Compact(letters)) == len(letters)
}
