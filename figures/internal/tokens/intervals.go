package tokens

import (
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
	"bookfig/internal/prose"
)

const (
	// intervalHeight is in rows. The rest of a row is the gap under its bars.
	intervalHeight = 0.72
	// farthestEnd bounds the ends of an interval.
	farthestEnd = 100_000
	// mostIntervals bounds those of one mark, each of which is compared with the others.
	mostIntervals = 1000
	// nameGap, in points, is between the names of rows and the first interval.
	nameGap = 4
)

// interval is one as it is written.
type interval struct {
	from, to float64
	ends     string
	text     diag.Text
}

// track is a row of intervals, which may have a name.
type track struct {
	name      diag.Text
	intervals []interval
}

// readIntervals lays bars along the x axis, in rows from the top. The origin is at 0, under the last row.
func readIntervals(n *spec.Node) (*Set, error) {
	lines, err := rowsOf(n)
	if err != nil {
		return nil, err
	}
	set := &Set{inRowsOfType: true}
	var words []string
	for _, line := range lines {
		t, err := readTrack(line, mostIntervals-set.Count)
		if err != nil {
			return nil, line.Pos.Place(err)
		}
		set.addTrack(t)
		words = append(words, t.inWords())
	}
	set.findOpenSides()
	set.standOnAxis()
	set.Words = prose.Count(set.Count, "interval") + " drawn as bars"
	if set.Count <= mostSpoken {
		set.Words += " (" + strings.Join(words, ", above ") + ")"
	}
	return set, nil
}

// readTrack reads `1..3 4..6:text`, before which may stand a name.
func readTrack(line *spec.Node, most int) (t track, err error) {
	words := wordsOf(line.Text)
	first := slices.IndexFunc(words, func(word string) bool { return strings.Contains(word, "..") })
	if first < 0 {
		return t, notAnInterval(line)
	}
	if len(words)-first > most {
		return t, line.Pos.Errorf("too many intervals: the limit is %d", mostIntervals).Hintf("draw fewer")
	}
	t.name = line.Word(strings.TrimSuffix(strings.Join(words[:first], " "), ":")).Placed()
	for _, word := range words[first:] {
		one, err := readInterval(line.Word(word))
		if err != nil {
			return t, err
		}
		t.intervals = append(t.intervals, one)
	}
	return t, nil
}

func notAnInterval(n *spec.Node) error {
	return n.Pos.Errorf("%s is not an interval", diag.Quote(n.Text)).
		Hintf("write it like 2..5 or 2.5..4:A, with spaces between intervals and / between rows")
}

func readInterval(n *spec.Node) (one interval, err error) {
	ends, text, _ := strings.Cut(n.Text, ":")
	from, to, isRange := strings.Cut(ends, "..")
	if !isRange || !spec.IsNumber(from) || !spec.IsNumber(to) {
		return one, notAnInterval(n)
	}
	number := spec.Float(-farthestEnd, farthestEnd)
	one = interval{ends: from + " to " + to, text: n.Word(text).Placed()}
	one.from, err = number.Parse(n.Word(from))
	if err != nil {
		return one, err
	}
	one.to, err = number.Parse(n.Word(to))
	if err == nil && one.to <= one.from {
		err = n.Pos.Errorf("the interval %s does not end after it starts", ends).Hintf("write the lesser end first")
	}
	return one, err
}

func (t track) inWords() string {
	ends := make([]string, len(t.intervals))
	for i, one := range t.intervals {
		ends[i] = one.ends
	}
	return prose.List(ends, "and")
}

// addTrack adds a row under the others. An interval that would overlap an earlier one drops to the first line that has room.
func (s *Set) addTrack(t track) {
	first := len(s.tokens)
	var lines [][]interval
	for _, one := range t.intervals {
		overlaps := func(other interval) bool { return one.from < other.to && other.from < one.to }
		line := slices.IndexFunc(lines, func(taken []interval) bool { return !slices.ContainsFunc(taken, overlaps) })
		if line < 0 {
			line = len(lines)
			lines = append(lines, nil)
		}
		lines[line] = append(lines[line], one)
		at := geometry.Vec{X: float64((one.from + one.to) / 2), Y: -float64(s.depth+line) - intervalHeight/2}
		corners := boxCorners(geometry.Vec{X: one.to - one.from, Y: intervalHeight})
		s.add(token{form: spanned, at: at, corners: corners, text: one.text})
	}
	s.gather("row", first, 0)
	s.rowNames = append(s.rowNames, t.name)
	s.Count = len(s.tokens)
	s.depth += len(lines)
}

// findOpenSides tells each interval where its text could stand without seeming to be another's.
func (s *Set) findOpenSides() {
	for i, t := range s.tokens {
		for _, side := range [...]geometry.Vec{scene.Right, scene.Left} {
			isBeyond := func(other token) bool { return other.at.Y == t.at.Y && other.at.Sub(t.at).Dot(side) > 0 }
			if t.text.Value != "" && !slices.ContainsFunc(s.tokens, isBeyond) {
				s.tokens[i].open = append(s.tokens[i].open, side)
			}
		}
	}
}

// standOnAxis raises the rows, which were laid downwards from the origin.
func (s *Set) standOnAxis() {
	rise := geometry.Vec{Y: float64(s.depth)}
	for i := range s.tokens {
		s.tokens[i].at = s.tokens[i].at.Add(rise)
	}
	for i := range s.groups {
		s.groups[i].box = s.groups[i].box.Moved(rise)
	}
	s.box = s.box.Moved(rise)
}

// RowNames lists the names that the author gave to rows of intervals, from the top.
func (s *Set) RowNames() []diag.Text {
	return slices.DeleteFunc(slices.Clone(s.rowNames), func(name diag.Text) bool { return name.Value == "" })
}

// rowHeight returns that of a row of intervals, in points: it follows the type, however long a step along the axis is.
func (s *Set) rowHeight(measure func(string, scene.Role) geometry.Vec) float64 {
	tallest := measure("1", scene.Text).Y
	for _, text := range slices.Concat(s.Texts(), s.RowNames()) {
		tallest = max(tallest, measure(text.Value, scene.Text).Y)
	}
	return (tallest + textMargins) / intervalHeight
}

// writeRowName sets a row's name flush right, before the first interval of any row.
func (p pen) writeRowName(part string, name diag.Text, set *Set, row scene.Box) {
	if name.Value != "" {
		halfWidth := float64(p.Measure(name.Value, scene.Text).X / 2)
		edge := p.point(geometry.Vec{X: set.box.Min.X, Y: row.Centre().Y})
		p.write(part, scene.Text, name, edge.Nudge(geometry.Vec{X: -nameGap - halfWidth}))
	}
}

// allowBeside lets the text that was written last stand outside its bar, if the page leaves that too short for it.
func (p pen) allowBeside(t token) {
	bar := t.box()
	label := &p.Scene.Labels[len(p.Scene.Labels)-1]
	for _, side := range t.open {
		reach := side.Mul(bar.Size().X / 2)
		label.Places = append(label.Places, scene.Place{At: p.point(bar.Centre().Add(reach)), Side: side})
	}
}
