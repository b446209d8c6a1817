package automaton

import (
	"cmp"
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/automaton/internal/finite"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/kinds/internal/placing"
	"bookfig/figures/internal/spec"
	"bookfig/internal/integer"
	"bookfig/internal/lazy"
)

// machine is an automaton whose states have names.
type machine struct {
	finite.Machine
	// names are those of anchors, and texts are what is drawn.
	names []string
	texts []diag.Text
	// meanings has, if the states were renamed, the set that each stands for.
	meanings []string
	number   map[string]int
}

// deadName is that of the empty set of states.
const deadName = "{}"

var letterAndDigits = lazy.Regexp(`(^|[{,])(\pL)(\d+)\b`)

// subscripted reads q0 as q_0, as every book prints it.
func subscripted(name string) string { return letterAndDigits().ReplaceAllString(name, "$1${2}_{$3}") }

// look returns the same for names that are drawn alike.
func look(name string) string {
	if name == "∅" {
		name = deadName
	}
	return naming.Look(subscripted(strings.ReplaceAll(name, ", ", ",")))
}

func typeset(name string) string {
	if maths := naming.Typeset(subscripted(name)); strings.HasPrefix(maths, "$") && !strings.HasPrefix(name, "{") {
		return maths
	}
	if inner, isSet := strings.CutPrefix(name, "{"); isSet && len(inner) > 1 && strings.IndexAny(inner, "{}$") == len(inner)-1 {
		return setOf(each(strings.Split(strings.TrimSuffix(inner, "}"), ","), func(member string) string {
			return typeset(strings.TrimSpace(member))
		}))
	}
	return naming.Typeset(name)
}

// asMaths returns a text as it is written between dollars.
func asMaths(text string) string {
	if inner := spec.WithoutDollars(text); inner != text || strings.Trim(text, "0123456789") == "" {
		return inner
	}
	return `\text{` + text + `}`
}

// setOf puts texts between braces.
func setOf(texts []string) string {
	if len(texts) == 0 {
		return `$\emptyset$`
	}
	return `$\{` + strings.Join(each(texts, asMaths), ",") + `\}$`
}

// name gives the next state a name, with primes if another has it.
func (m *machine) name(name string, text diag.Text) {
	if m.number == nil {
		m.number = map[string]int{}
	}
	for m.has(name) {
		name += "'"
		text.Value += "$'$"
	}
	m.number[look(name)] = len(m.names)
	m.names = append(m.names, name)
	m.texts = append(m.texts, text)
}

func (m *machine) lookUp(name string) (state int, known bool) {
	state, known = m.number[look(name)]
	return state, known
}

func (m *machine) has(name string) bool {
	_, known := m.lookUp(name)
	return known
}

func (m *machine) find(name string, at diag.Pos) (int, error) {
	if state, known := m.lookUp(name); known {
		return state, nil
	}
	return 0, at.Unknown("state", name, m.names)
}

func (m *machine) findState(words []string) (int, error) {
	return m.find(placing.AnchorName(words), diag.Pos{})
}

func (m *machine) isDeterministic() bool {
	reads := map[[2]int]bool{}
	for _, move := range m.Moves {
		if move.Symbol == finite.Empty || reads[[2]int{move.From, move.Symbol}] {
			return false
		}
		reads[[2]int{move.From, move.Symbol}] = true
	}
	return len(m.Start) == 1
}

// arrow is all the moves from one state to another.
type arrow struct {
	from, to       int
	symbols, moves []int
}

// arrows merges parallel moves, and orders them by their ends. An arrow's symbols are in the alphabet's order, with ε last.
func (m *machine) arrows() []arrow {
	order := integer.Indexes(len(m.Moves))
	slices.SortFunc(order, func(i, j int) int {
		a, b := m.Moves[i], m.Moves[j]
		return cmp.Or(cmp.Compare(a.From, b.From), cmp.Compare(a.To, b.To), cmp.Compare(m.column(a.Symbol), m.column(b.Symbol)))
	})
	var arrows []arrow
	for _, i := range order {
		move := m.Moves[i]
		if n := len(arrows); n == 0 || arrows[n-1].from != move.From || arrows[n-1].to != move.To {
			arrows = append(arrows, arrow{from: move.From, to: move.To})
		}
		last := &arrows[len(arrows)-1]
		last.symbols = append(last.symbols, move.Symbol)
		last.moves = append(last.moves, i)
	}
	return arrows
}

// column returns a symbol's place in a table, where ε comes last.
func (m *machine) column(symbol int) int {
	if symbol == finite.Empty {
		return m.Symbols
	}
	return symbol
}
