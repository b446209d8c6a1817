package automaton

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bookfig/figures/internal/kinds/automaton/internal/finite"
	"bookfig/figures/internal/kinds/internal/spoken"
	"bookfig/figures/internal/phrase"
	"bookfig/figures/internal/scene"
	"bookfig/internal/prose"
)

func (a *figure) stateInWords(m *machine, state int) string {
	name := m.names[state]
	if label := a.labelled[look(name)].Value; label != "" {
		name = label
	}
	if name == deadName {
		return "the empty set"
	}
	return spoken.Text(name)
}

func (a *figure) statesInWords(m *machine, states []int) string {
	return spoken.FirstFew(each(states, func(state int) string { return a.stateInWords(m, state) }))
}

func (a *figure) wordInWords(word []int) string {
	// A longer word is not spelt out.
	const mostSpelt = 30
	switch {
	case len(word) == 0:
		return "the empty word"
	case len(word) > mostSpelt:
		return "a word of " + prose.Count(len(word), "symbol")
	case a.symbols.areLetters():
		return "the word " + strings.Join(each(word, a.symbols.said), "")
	}
	return "the word " + strings.Join(each(word, a.symbols.said), " ")
}

// endInWords finishes a sentence about a word: "ends in p".
func (a *figure) endInWords(m *machine, run []finite.Moment) string {
	if stuck := slices.IndexFunc(run, func(now finite.Moment) bool { return len(now.States) == 0 }); stuck > 0 {
		return fmt.Sprintf("finds no move from %s for symbol %d", a.statesInWords(m, run[stuck-1].States), stuck)
	}
	return "ends in " + a.statesInWords(m, run[len(run)-1].States)
}

// describe gives a scene its words. Form is "A diagram" or the like, and more is any further sentences.
func (a *figure) describe(out *scene.Scene, m *machine, form, more string) {
	sort := "nondeterministic"
	if m.isDeterministic() {
		sort = "deterministic"
	}
	brief := fmt.Sprintf("%s of a %s finite automaton with %s. ", form, sort, prose.Count(len(m.names), "state"))
	var final []int
	for state, accepts := range m.Final {
		if accepts {
			final = append(final, state)
		}
	}
	ends := "It starts in " + a.statesInWords(m, m.Start) + ", and has no accepting state. "
	if final != nil {
		ends = "It starts in " + a.statesInWords(m, m.Start) + ", and accepts in " + a.statesInWords(m, final) + ". "
	}
	moves := a.movesInWords(m)
	out.Alt, out.Description = spoken.AltAndDescription(brief+ends+moves+more, brief+ends+more, brief+more, brief)
}

func (a *figure) movesInWords(m *machine) string {
	arrows := m.arrows()
	if len(arrows) > spoken.MaxCells {
		return ""
	}
	var text strings.Builder
	for i, e := range arrows {
		if i == 0 || arrows[i-1].from != e.from {
			text.WriteString("From " + a.stateInWords(m, e.from) + ", ")
		}
		text.WriteString(prose.List(each(e.symbols, a.symbols.said), "or"))
		if e.from == e.to {
			text.WriteString(" loops")
		} else {
			text.WriteString(" leads to " + a.stateInWords(m, e.to))
		}
		if i+1 < len(arrows) && arrows[i+1].from == e.from {
			text.WriteString("; ")
		} else {
			text.WriteString(". ")
		}
	}
	return text.String()
}

func (a *figure) runInWords(m *machine, run []finite.Moment) string {
	return fmt.Sprintf("The run on %s %s, so it is %s.", a.wordInWords(a.word), a.endInWords(m, run), verdict(run))
}

// describeStep gives the scene of a step its words.
func (a *figure) describeStep(out *scene.Scene, m *machine, form string, run []finite.Moment, step int) {
	language := a.declared.Language
	where := "is in " + a.statesInWords(m, run[step].States)
	if len(run[step].States) == 0 {
		where = "has no state left"
	}
	out.Caption = language.Say(phrase.Start)
	out.Change = fmt.Sprintf("Before reading %s, the automaton %s.", a.wordInWords(a.word), where)
	if step > 0 {
		symbol := a.word[step-1]
		out.Caption = language.Say(readCaption, strconv.Itoa(step), a.shownSymbol(symbol))
		out.Change = fmt.Sprintf("After reading %s, symbol %d of %d, the automaton %s.", a.symbols.said(symbol), step, len(a.word), where)
	}
	if step == len(a.word) {
		ending := rejectCaption
		if isAccepted(run) {
			ending = acceptCaption
		}
		out.Caption = language.Say(ending, out.Caption)
		out.Change += " The word is " + verdict(run) + "."
	}
	a.describe(out, m, form, out.Change)
}
