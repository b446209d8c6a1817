package tokens

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
	"bookfig/internal/prose"
)

// Lengths along and between rows of counters, in pitches.
const (
	barWidth   = 0.6
	boxPadding = 0.1
	boxGap     = 0.4
	boxRise    = 0.55
	rowDrop    = 1.5
	// emptyGroup is the width of the anchor of a group with no counters.
	emptyGroup = barWidth
)

func counterForm(symbol rune) (form, bool) {
	switch symbol {
	case 'o':
		return greyCounter, true
	case 'x', '●', '•':
		return blackCounter, true
	case 'O', '○':
		return whiteCounter, true
	case '*', '★', '⋆':
		return star, true
	}
	return whiteCounter, unicode.IsDigit(symbol) || unicode.IsLetter(symbol)
}

// row lays out one row of counters, from the left.
type row struct {
	*Set
	// edge is where the next thing begins.
	edge geometry.Vec
	// inBoxes says that boxes make the groups, and not bars.
	inBoxes, isOpen bool
	// boxRoom is the least width inside a box.
	boxRoom float64
	// The present group began at this edge, with this token.
	groupEdge  float64
	groupStart int
	// sizes has the number of counters in each group so far, and the present one last.
	sizes []int
}

func readCounters(n *spec.Node, room int) (*Set, error) {
	rows, err := rowsOf(n)
	if err != nil {
		return nil, err
	}
	const mostDescribed = 6
	set := new(Set)
	boxRoom := float64(cmp.Or(room, roomInBoxes(rows)))
	var words []string
	for i, typed := range rows {
		start := geometry.Vec{X: -0.5, Y: -float64(float64(i) * rowDrop)}
		r := &row{Set: set, edge: start, inBoxes: strings.ContainsAny(typed.Text, "[]"), boxRoom: boxRoom}
		first, before := len(set.tokens), set.Count
		if err := r.read(typed); err != nil {
			return nil, err
		}
		box := scene.Box{Min: start.Sub(geometry.Vec{Y: boxRise}), Max: r.edge.Add(geometry.Vec{Y: boxRise})}
		set.groups = append(set.groups, group{"row", box, first, len(set.tokens)})
		words = append(words, r.inWords(set.tokens[first:], set.Count-before))
	}
	set.Words = strings.Join(words, ", above ")
	if len(words) > mostDescribed {
		set.Words = fmt.Sprintf("%d rows of counters, of which the first is %s", len(words), words[0])
	}
	return set, nil
}

// roomInBoxes returns the width that the boxes of all rows share: that of the fullest, unless it is very full.
func roomInBoxes(rows []*spec.Node) int {
	const mostShared = 4
	room := 1
	for _, typed := range rows {
		for _, box := range strings.Split(typed.Text, "[")[1:] {
			contents, _, _ := strings.Cut(box, "]")
			contents = strings.Join(strings.Fields(strings.ReplaceAll(contents, "...", "…")), "")
			if held := utf8.RuneCountInString(contents); held <= mostShared {
				room = max(room, held)
			}
		}
	}
	return room
}

func (r *row) read(typed *spec.Node) error {
	if !r.inBoxes {
		r.openGroup()
	}
	for _, symbol := range strings.ReplaceAll(typed.Text, "...", "…") {
		if len(r.tokens)+len(r.lines) > Most {
			return tooMany(typed)
		}
		form, isCounter := counterForm(symbol)
		switch {
		case isCounter:
			r.addCounter(form, symbol)
		case unicode.IsSpace(symbol):
		case symbol == '.':
			r.edge.X++
		case symbol == '…':
			r.advance(token{form: ellipsis}, ellipsisWidth)
		case symbol == '|' && !r.inBoxes:
			r.closeGroup()
			r.advance(token{form: bar}, barWidth)
			r.openGroup()
		case symbol == '[' && !r.isOpen:
			r.openBox()
		case symbol == ']' && r.isOpen:
			r.closeBox()
		case strings.ContainsRune("|[]", symbol):
			return typed.Pos.Errorf("this %c is out of place", symbol).Hintf("part a row by bars, like oo|o, or else box it, like [oo][o]")
		default:
			return typed.Pos.Errorf("%q is not a counter", symbol).
				Hintf("write o for a counter, x for a black one, O for a white one, * for a star, | for a bar and . for a gap")
		}
	}
	if r.isOpen {
		return typed.Pos.Errorf("the last box is not closed").Hintf("end it with ]")
	}
	if !r.inBoxes {
		r.closeGroup()
	}
	return nil
}

func (r *row) advance(t token, width float64) {
	t.at = r.edge.Add(geometry.Vec{X: float64(width / 2)})
	r.add(t)
	r.edge.X += width
}

func (r *row) addCounter(form form, symbol rune) {
	t := token{form: form}
	if form == whiteCounter && symbol != 'O' && symbol != '○' {
		t.text = diag.Text{Value: string(symbol)}
	}
	r.advance(t, 1)
	r.Count++
	if r.isOpen || !r.inBoxes {
		r.sizes[len(r.sizes)-1]++
	}
}

func (r *row) openGroup() {
	r.groupEdge = r.edge.X
	r.groupStart = len(r.tokens)
	r.sizes = append(r.sizes, 0)
}

// closeGroup ends a group between bars. It is as tall as they are, so that the braces and labels of a row are level.
func (r *row) closeGroup() {
	const margin = 0.5 - counterRadius
	left, right := r.groupEdge+margin, r.edge.X-margin
	if r.groupStart == len(r.tokens) {
		middle := float64((r.groupEdge + r.edge.X) / 2)
		left, right = middle-emptyGroup/2, middle+emptyGroup/2
	}
	r.addGroup(left, right)
}

func (r *row) addGroup(left, right float64) scene.Box {
	box := scene.Box{Min: geometry.Vec{X: left, Y: r.edge.Y - boxRise}, Max: geometry.Vec{X: right, Y: r.edge.Y + boxRise}}
	r.groups = append(r.groups, group{"group", box, r.groupStart, len(r.tokens)})
	return box
}

func (r *row) openBox() {
	if len(r.sizes) > 0 {
		r.edge.X += boxGap
	}
	r.isOpen = true
	r.openGroup()
	r.edge.X += boxPadding
}

// closeBox draws a box that is open at the top, with what it holds in the middle.
func (r *row) closeBox() {
	r.isOpen = false
	spare := max(r.groupEdge+boxPadding+r.boxRoom-r.edge.X, 0)
	for i := r.groupStart; i < len(r.tokens); i++ {
		r.tokens[i].at.X += float64(spare / 2)
	}
	r.edge.X += spare + boxPadding
	box := r.addGroup(r.groupEdge, r.edge.X)
	corners := []geometry.Vec{{X: box.Min.X, Y: box.Max.Y}, box.Min, {X: box.Max.X, Y: box.Min.Y}, box.Max}
	r.lines = append(r.lines, line{scene.Line, corners})
	r.cover(box)
}

func (r *row) inWords(tokens []token, count int) string {
	const mostListed = 20
	var names []string
	noun := "counter"
	isPlain, goesOn := true, false
	for _, t := range tokens {
		if t.form == star {
			noun = "star"
		}
		goesOn = goesOn || t.form == ellipsis
		if t.isCounter() {
			names = append(names, t.spoken())
			isPlain = isPlain && t.text.Value == "" && t.spoken() == names[0]
		}
	}
	if !isPlain {
		noun = "counter"
	}
	words := "a row of " + prose.Count(count, noun)
	if !isPlain && len(names) <= mostListed {
		words += " (" + strings.Join(names, ", ") + ")"
	}
	var sizes []string
	for _, size := range r.sizes[:min(len(r.sizes), mostListed)] {
		sizes = append(sizes, strconv.Itoa(size))
	}
	if len(r.sizes) > mostListed {
		sizes = append(sizes, "so on")
	}
	switch {
	case r.inBoxes:
		words += " with boxes that hold " + prose.List(sizes, "and")
	case len(r.sizes) > 1:
		words += fmt.Sprintf(" parted by %s into groups of %s", prose.Count(len(r.sizes)-1, "bar"), prose.List(sizes, "and"))
	}
	if goesOn {
		words += ", and an ellipsis for more"
	}
	return words
}

func (t token) isCounter() bool { return t.form <= star }

func (t token) spoken() string {
	if t.text.Value != "" {
		return t.text.Value
	}
	return [...]string{greyCounter: "grey", blackCounter: "black", whiteCounter: "white", star: "star"}[t.form]
}
