package naming

import (
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/internal/lazy"
)

// Item is a name, with the index of the listed text that it came from.
type Item struct {
	Name string
	From int
}

// List is names as an author listed them.
type List struct {
	Texts []string
	// Place returns where a text stands.
	Place func(i int) diag.Pos
	// Literal, if set, says which texts are known to be names, whatever they look like.
	Literal func(text string) bool
	// Most limits the names.
	Most int
	// KeepDots leaves, and does not refuse, dots that stand for uneven steps or too many.
	KeepDots bool
}

// mostIdle is, under KeepDots, the most unknown names that dots stand for on their way to a known one.
const mostIdle = 10

// looseDots are dots that lack a comma on one side, as in 1, 2, ...9.
var looseDots = lazy.Regexp(`^(?:(\.\.\.|…) ?([^.]+)|([^.]+?) ?(\.\.\.|…))$`)

// Expand writes out ranges such as a..e, and what dots stand for in 1, 2, ..., 5.
// Dots that lead to no like name, as in 1, 2, ..., n, stay as they are.
func (l List) Expand() ([]Item, error) {
	var items []Item
	var names []string
	listed := l.partDots()
	for i, item := range listed {
		more := []string{item.Name}
		run, isRun := Range(item.Name)
		if l.isLiteral(item.Name) {
			isRun = false
		} else if (IsEllipsis(item.Name) || item.Name == "to") && i+1 < len(listed) {
			var closed bool
			run, closed, isRun = Elided(names, listed[i+1].Name)
			if l.KeepDots {
				isCrowd := item.Name != "to" && l.isLiteral(listed[i+1].Name) && run.Len() > mostIdle
				isRun = isRun && len(items)+run.Len() < l.Most && !isCrowd
			} else if closed && !isRun && item.Name != "to" {
				return nil, l.Place(item.From).Errorf("no range of equal steps leads from the values before these dots to %s",
					diag.Quote(listed[i+1].Name)).Hintf("list every value, or write a range like 1..5 or 2, 4, ..., 10")
			}
		}
		if isBackwards(item.Name) && !l.isLiteral(item.Name) {
			return nil, l.Place(item.From).Errorf("the range %s runs backwards", diag.Quote(item.Name)).
				Hintf("put the ends the other way round, or list the values one by one")
		}
		if isRun && len(items)+run.Len() > l.Most {
			return nil, l.Place(item.From).Errorf("too many values: the limit is %d", l.Most).Hintf("write a shorter range")
		}
		if isRun {
			more = run.Names()
		}
		for _, name := range more {
			items = append(items, Item{name, item.From})
		}
		names = append(names, more...)
	}
	return items, nil
}

func (l List) isLiteral(text string) bool { return l.Literal != nil && l.Literal(text) }

// partDots returns the texts, with loose dots between like names as items of their own.
func (l List) partDots() []Item {
	var items []Item
	for i, text := range l.Texts {
		found := looseDots().FindStringSubmatch(text)
		var first, second string
		closed := false
		switch {
		case found == nil || l.isLiteral(text):
		case found[1] != "":
			first, second = found[1], found[2]
			_, closed, _ = Elided(l.Texts[:i], second)
		case i+1 < len(l.Texts):
			first, second = found[3], found[4]
			_, closed, _ = Elided([]string{first}, l.Texts[i+1])
		}
		if closed {
			items = append(items, Item{first, i}, Item{second, i})
		} else {
			items = append(items, Item{text, i})
		}
	}
	return items
}

var spellings = strings.NewReplacer("′", "'", "’", "'", "‘", "'", "´", "'", "ʹ", "'", "″", "''", ", ", ",")

// Plain returns a name without the differences that nobody means: the shape of a prime, and a space after a comma.
func Plain(name string) string { return spellings.Replace(name) }

var (
	bracedScript = lazy.Regexp(`([_^])\{([\pL\d]+)\}`)
	flatSet      = lazy.Regexp(`^\{([^{}()\[\]]*)\}$`)
	subscript    = lazy.Regexp(`[₀-₉]+`)
)

// Look returns the same for names that are written differently but read alike:
// v_1, v_{1}, v₁ and $v_1$, or {a,b} and {b,a}.
func Look(name string) string {
	if !strings.ContainsAny(name, "${₀₁₂₃₄₅₆₇₈₉") {
		return Plain(name)
	}
	name = subscript().ReplaceAllStringFunc(Plain(name), func(digits string) string {
		return "_" + strings.Map(func(r rune) rune { return r - '₀' + '0' }, digits)
	})
	name = bracedScript().ReplaceAllString(strings.ReplaceAll(name, "$", ""), "$1$2")
	if found := flatSet().FindStringSubmatch(name); found != nil {
		members := strings.Split(found[1], ",")
		slices.Sort(members)
		return "{" + strings.Join(members, ",") + "}"
	}
	return name
}
