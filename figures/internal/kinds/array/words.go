package array

import (
	"fmt"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/array/internal/sorting"
	"bookfig/figures/internal/kinds/internal/spoken"
	"bookfig/figures/internal/kinds/internal/table"
	"bookfig/internal/prose"
)

func say(value diag.Text) string {
	if value.Value == "" {
		return "blank"
	}
	return spoken.Text(strings.ReplaceAll(value.Value, `\infty`, "infinity"))
}

func sayRow(values []diag.Text) string {
	words := make([]string, len(values))
	for i, value := range values {
		words[i] = say(value)
	}
	return strings.Join(words, ", ")
}

func (a *figure) sayElements(elements []int) string {
	values := make([]diag.Text, len(elements))
	for i, element := range elements {
		values[i] = a.values.Value[0][element]
	}
	return sayRow(values)
}

// trimmings describes the indices, headings and pointers.
func (a *figure) trimmings() string {
	text := table.HeadingsInWords(a.given.Left, a.given.Above)
	if a.indices.Given {
		text = fmt.Sprintf("Its indices start at %d. ", a.first) + text
	}
	if a.firstRow != a.first {
		text += fmt.Sprintf("Its rows count from %d. ", a.firstRow)
	}
	var pointers []string
	for _, p := range a.pointers.Value {
		pointers = append(pointers, fmt.Sprintf("%s at index %d", say(p.name), p.index))
	}
	return text + spoken.SentenceIfAny("Arrows show", spoken.FirstFew(pointers))
}

func (a *figure) taskInWords() string {
	if a.solve.Value.isSearch {
		return "binary search for " + say(a.solve.Value.wanted)
	}
	return strings.ReplaceAll(sortNames[a.solve.Value.method], "-", " ")
}

func (a *figure) describeGiven() (alt, description string) {
	rows := a.values.Value
	opening := fmt.Sprintf("An array of %s, drawn as a row of boxes. ", prose.Count(a.columns, "cell"))
	contents := "It holds " + sayRow(rows[0]) + ". "
	if len(rows) > 1 {
		opening = fmt.Sprintf("An array of %d rows and %s, drawn as boxes. ", len(rows), prose.Count(a.columns, "column"))
		var sentences strings.Builder
		for i, row := range rows {
			fmt.Fprintf(&sentences, "Row %d holds %s. ", a.firstRow+i, sayRow(row))
		}
		contents = sentences.String()
	}
	closing := ""
	if a.solve.Given {
		closing = "It is the input to " + a.taskInWords() + "."
	}
	return spoken.AltAndDescription(opening+contents+a.trimmings()+closing, opening+closing)
}

func (a *figure) describeSolution(t trace) (alt, description string) {
	how := "with a row for each step"
	if t.states != nil && a.solve.Value.method == sorting.Merge {
		how = "which is divided down to single cells and merged again"
	}
	opening := fmt.Sprintf("The %s on an array of %s, %s. ", a.taskInWords(), prose.Count(a.columns, "value"), how)
	start := "At the start it holds " + sayRow(a.values.Value[0]) + ". "
	end := "It is sorted"
	if t.probes != nil {
		end = "The value is found to be absent"
		if index, ok := a.found(t); ok {
			end = fmt.Sprintf("The value is found at index %d", index)
		}
	}
	end += fmt.Sprintf(" after %s and %s.", prose.Count(t.steps(), "step"), prose.Count(t.comparisons(), "comparison"))
	var changes strings.Builder
	for step := 1; step <= t.steps(); step++ {
		changes.WriteString(a.change(t, step) + " ")
	}
	return spoken.AltAndDescription(opening+start+a.trimmings()+changes.String()+end, opening+start+end, opening+end)
}

func (a *figure) describeStep(t trace, step int) (alt, description string) {
	if step == 0 {
		return a.describeGiven()
	}
	opening := fmt.Sprintf("An array of %s at step %d of %s. ", prose.Count(a.columns, "value"), step, a.taskInWords())
	contents := sayRow(a.values.Value[0])
	if t.states != nil {
		contents = a.sayElements(t.states[step].Order)
	}
	change := a.change(t, step)
	return spoken.AltAndDescription(opening+change+" It now holds "+contents+". "+a.trimmings(), opening+change, opening)
}

// change says what a step did.
func (a *figure) change(t trace, step int) string {
	if t.probes != nil {
		return a.probeInWords(t.probes, step)
	}
	state := t.states[step]
	switch a.solve.Value.method {
	case sorting.Bubble:
		return a.passInWords(state, step)
	case sorting.Merge:
		before, middle := t.states[step-1].Order, halfway(state.Low, state.High)
		left, right := a.sayElements(before[state.Low:middle]), a.sayElements(before[middle:state.High])
		return fmt.Sprintf("Merging %s with %s gives %s.", left, right, a.sayElements(state.Order[state.Low:state.High]))
	default:
	}
	move := state.Moves[0]
	value, from, to := a.sayElements(state.Order[move.To:move.To+1]), a.first+move.From, a.first+move.To
	switch method := a.solve.Value.method; {
	case method == sorting.Quick:
		return fmt.Sprintf("Indices %d to %d are partitioned round %s, which ends at index %d.", a.first+state.Low, from, value, to)
	case method == sorting.Selection && from == to:
		return fmt.Sprintf("The least of the rest, %s, is already at index %d.", value, to)
	case method == sorting.Selection:
		return fmt.Sprintf("The least of the rest, %s, is swapped from index %d to index %d.", value, from, to)
	case from == to:
		return fmt.Sprintf("The %s stays at index %d.", value, to)
	}
	return fmt.Sprintf("The %s moves from index %d to index %d.", value, from, to)
}

func (a *figure) passInWords(pass sorting.State, step int) string {
	if len(pass.Moves) == 0 {
		return fmt.Sprintf("Pass %d makes no swap, so the array is sorted.", step)
	}
	var carried []string
	for _, move := range pass.Moves {
		carried = append(carried, fmt.Sprintf("%s to index %d", a.sayElements(pass.Order[move.To:move.To+1]), a.first+move.To))
	}
	return fmt.Sprintf("Pass %d makes %s, carrying %s.", step, prose.Count(swaps(pass), "swap"), spoken.FirstFew(carried))
}

func (a *figure) probeInWords(probes []sorting.Probe, step int) string {
	p := probes[step-1]
	outcome := "the value wanted"
	switch {
	case a.keys[p.Mid] < a.wanted:
		outcome = "too small"
	case a.keys[p.Mid] > a.wanted:
		outcome = "too large"
	}
	if step == len(probes) && a.keys[p.Mid] != a.wanted {
		outcome += ", and nothing is left"
	}
	return fmt.Sprintf("With low %d and high %d, index %d holds %s, which is %s.",
		a.first+p.Low, a.first+p.High, a.first+p.Mid, say(a.values.Value[0][p.Mid]), outcome)
}
