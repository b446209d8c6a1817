package finite

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"

	"bookfig/solvers"
)

func ample() *solvers.Budget { return solvers.NewBudget(context.Background(), 1) }

// wordsUpTo lists the words over two symbols.
func wordsUpTo(length int) [][]int {
	words := [][]int{nil}
	for k := 0; len(words[k]) < length; k++ {
		words = append(words, append(slices.Clone(words[k]), 0), append(slices.Clone(words[k]), 1))
	}
	return words
}

func randomMachine(r *rand.Rand) Machine {
	states := 1 + r.IntN(4)
	m := Machine{Symbols: 2, Start: []int{r.IntN(states)}}
	for range states {
		m.Final = append(m.Final, r.IntN(3) == 0)
	}
	for range r.IntN(4 * states) {
		m.Moves = append(m.Moves, Move{r.IntN(states), []int{0, 0, 1, 1, Empty}[r.IntN(5)], r.IntN(states)})
	}
	return m
}

// hasPath tries every path that spells a word.
func hasPath(m Machine, state int, word []int, tried map[[2]int]bool) bool {
	if tried[[2]int{state, len(word)}] {
		return false
	}
	tried[[2]int{state, len(word)}] = true
	return len(word) == 0 && m.Final[state] || slices.ContainsFunc(m.Moves, func(move Move) bool {
		return move.From == state && (move.Symbol == Empty && hasPath(m, move.To, word, tried) ||
			len(word) > 0 && move.Symbol == word[0] && hasPath(m, move.To, word[1:], tried))
	})
}

func (t Table) accepts(state int, word []int) bool {
	for _, symbol := range word {
		state = t.Next[state][symbol]
	}
	return t.Final[state]
}

// residuals counts the different futures of a table's states.
func residuals(t Table) int {
	futures := map[string]bool{}
	for state := range t.Final {
		var future []bool
		for _, word := range wordsUpTo(len(t.Final)) {
			future = append(future, t.accepts(state, word))
		}
		futures[fmt.Sprint(future)] = true
	}
	return len(futures)
}

func TestSolversAgreeWithBruteForce(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		m := randomMachine(r)
		subsets, err1 := Determinise(m, ample())
		least, err2 := Minimise(m, ample())
		whole := Complete(m)
		err := errors.Join(err1, err2, CheckSubsets(m, subsets, ample()), CheckMinimal(m, least, ample()), CheckComplete(m, whole))
		if err != nil || len(least.Final) != residuals(subsets) {
			t.Fatalf("%v: %d states, %v", m, len(least.Final), err)
		}
		for _, word := range wordsUpTo(5) {
			want := hasPath(m, m.Start[0], word, map[[2]int]bool{})
			run, err := Run(m, word, ample())
			got := []bool{
				run[len(word)].Accepts, subsets.accepts(0, word), least.accepts(0, word),
				hasPath(whole, m.Start[0], word, map[[2]int]bool{}),
			}
			if err := errors.Join(err, CheckRun(m, word, run, ample())); err != nil || slices.Contains(got, !want) {
				t.Fatalf("%v on %v: %v, %v; want %v", m, word, got, err, want)
			}
		}
	}
}

// randomRegex returns an expression, and the same as a pattern of Go's.
func randomRegex(r *rand.Rand, depth int) (Expr, string) {
	if depth == 0 {
		k := r.IntN(6)
		return []Expr{a, b, a, b, {Op: EmptyWord}, {Op: Nothing}}[k], []string{"a", "b", "a", "b", "()", "x"}[k]
	}
	left, first := randomRegex(r, depth-1)
	right, second := randomRegex(r, r.IntN(depth))
	k := r.IntN(6)
	exprs := []Expr{
		of(Sequence, left, right), of(Sequence, right, left), of(Choice, left, right), of(Star, left), of(Plus, left), of(Optional, left),
	}
	return exprs[k], "(" + []string{first + second, second + first, first + "|" + second, first + "*", first + "+", first + "?"}[k] + ")"
}

func of(op Op, parts ...Expr) Expr { return Expr{Op: op, Parts: parts} }

var (
	a, b   = Expr{Op: Symbol, Symbol: "a"}, Expr{Op: Symbol, Symbol: "b"}
	either = of(Choice, a, b)
)

var ab = []string{"a", "b"}

func TestRegexesAgreeWithGos(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for range 400 {
		e, source := randomRegex(r, 1+r.IntN(6))
		least, err := FromRegex(e, ab, ample())
		if err := errors.Join(err, CheckRegex(e, ab, least, ample())); err != nil {
			t.Fatalf("%s: %v", source, err)
		}
		pattern := regexp.MustCompile("^" + source + "$")
		for _, word := range wordsUpTo(6) {
			text := ""
			for _, symbol := range word {
				text += ab[symbol]
			}
			if least.accepts(0, word) != pattern.MatchString(text) {
				t.Fatalf("%s is wrong about %q", source, text)
			}
		}
	}
}

// endsInAB is nondeterministic, and has an empty move.
var endsInAB = Machine{
	Symbols: 2, Start: []int{0}, Final: []bool{false, false, false, true},
	Moves: []Move{{0, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1, 1, 2}, {2, Empty, 3}},
}

func TestWrongTablesAreRefused(t *testing.T) {
	e := of(Sequence, of(Star, either), a, b)
	for what, spoil := range map[string]func(*Table){
		"a wrong move":    func(t *Table) { t.Next[2][0] = 0 },
		"a wrong verdict": func(t *Table) { t.Final[0] = true },
		"a missing move":  func(t *Table) { t.Next[1] = t.Next[1][:1] },
		"a state never reached": func(t *Table) {
			t.Next, t.Final, t.Members = append(t.Next, []int{3, 3}), append(t.Final, false), append(t.Members, nil)
		},
		"a twin": func(t *Table) {
			t.Next, t.Final, t.Members = append(t.Next, []int{1, 0}), append(t.Final, false), append(t.Members, t.Members[0])
			t.Next[0][1] = 3
		},
	} {
		table, _ := Minimise(endsInAB, ample())
		spoil(&table)
		for i, err := range []error{
			CheckSubsets(endsInAB, table, ample()), CheckMinimal(endsInAB, table, ample()), CheckRegex(e, ab, table, ample()),
		} {
			if err == nil {
				t.Errorf("check %d passes %s", i, what)
			}
		}
	}
	table, _ := Minimise(endsInAB, ample())
	table.Members[1] = []int{0}
	if CheckSubsets(endsInAB, table, ample()) == nil || CheckMinimal(endsInAB, table, ample()) == nil {
		t.Error("a wrong name passes")
	}
}

func TestWrongRunsAndCompletionsAreRefused(t *testing.T) {
	word := []int{0, 1}
	for what, spoil := range map[string]func(*Moment){
		"a lost state":    func(m *Moment) { m.States = m.States[1:] },
		"a lost move":     func(m *Moment) { m.Moves = m.Moves[1:] },
		"a wrong verdict": func(m *Moment) { m.Accepts = false },
	} {
		run, _ := Run(endsInAB, word, ample())
		spoil(&run[2])
		if CheckRun(endsInAB, word, run, ample()) == nil {
			t.Errorf("%s passes", what)
		}
	}
	for what, spoil := range map[string]func(*Machine){
		"a missing move":    func(m *Machine) { m.Moves = m.Moves[:len(m.Moves)-1] },
		"a way back":        func(m *Machine) { m.Moves[len(m.Moves)-1].To = 0 },
		"an accepting trap": func(m *Machine) { m.Final[4] = true },
	} {
		whole := Complete(endsInAB)
		spoil(&whole)
		if CheckComplete(endsInAB, whole) == nil {
			t.Errorf("%s passes", what)
		}
	}
}

func TestABlowUpIsStopped(t *testing.T) {
	e := of(Sequence, of(Star, either), a, of(Sequence, slices.Repeat([]Expr{either}, 30)...))
	if _, err := FromRegex(e, ab, ample()); !errors.Is(err, ErrTooLarge) {
		t.Errorf("got %v, want the limit on states", err)
	}
	if _, err := FromRegex(e, ab, solvers.NewBudget(t.Context(), 1e-6)); !errors.Is(err, solvers.ErrGaveUp) {
		t.Errorf("got %v, want to give up", err)
	}
}
