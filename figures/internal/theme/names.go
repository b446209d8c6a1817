package theme

import (
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/spec"
)

// firstStyles names the styles that the first release had, and never grows.
// Authors were free to take any other name, so a later style must give way to theirs.
var firstStyles = strings.Fields(`
	accent black blue bold border chequer chosen class covered crosshatched cut dashed divider dot dotted edge faint
	green grey grid hatched hidden ink italic label large line mark node number orange outline paper piece pointer
	purple red shade sky small solid thick thin white yellow`)

// chosenLooks returns the layers of a style that an author asks for by name.
// One that the author defined is not laid over a later built-in style that came to share its name.
func (t *Theme) chosenLooks(name string) []*look {
	if own := t.authored[name]; len(own) > 0 && !slices.Contains(firstStyles, name) {
		return own
	}
	return t.looks(name)
}

// misspeltStyle refuses a new style whose name is a slip for one of firstStyles,
// or its plural: it would silently change nothing.
func misspeltStyle(e spec.Entry) error {
	// None of them has as many letters as longestSlip.
	const longestSlip, longName = 20, 6
	name := e.Key()
	if builtIn()[name] != nil || len(name) > longestSlip {
		return nil
	}
	guesses := []string{strings.TrimSuffix(name, "s")}
	for i := 1; i < len(name); i++ {
		guesses = append(guesses, name[:i-1]+name[i:i+1]+name[i-1:i]+name[i+1:])
	}
	// A letter left out of a long name is a slip; out of a short one it makes another word.
	for _, long := range firstStyles {
		for i := 1; len(long) >= longName && i < len(long)-1; i++ {
			if long[:i]+long[i+1:] == name {
				guesses = append(guesses, long)
			}
		}
	}
	for _, guess := range guesses {
		if slices.Contains(firstStyles, guess) {
			return e.Pos.Errorf("unknown style %s", diag.Quote(e.Name)).
				Hintf("did you mean %s? A new style needs a name less like it", diag.Quote(guess))
		}
	}
	return nil
}
