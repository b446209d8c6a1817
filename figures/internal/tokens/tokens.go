// Package tokens reads and draws the marks that repeat one small thing: counters and bars, patterns of dots,
// dice and dominoes, tiles, rectangles and intervals.
// They join the scene before other marks are drawn, so those can point at them and edit them as they do a kind's parts.
package tokens

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
)

// The marks' keys, which are also the names of the facts that count them.
const (
	Counters   = "counters"
	Dots       = "dots"
	Pips       = "pips"
	Tiles      = "tiles"
	Rectangles = "rectangles"
	Intervals  = "intervals"
)

// RoomKey is the key of a mark that gives Options.Room.
const RoomKey = "room"

// Keys lists the marks.
func Keys() []string { return []string{Counters, Dots, Pips, Tiles, Rectangles, Intervals} }

// Most is how many tokens the marks of one panel may hold.
const Most = 10_000

// form is what a token looks like.
type form int

const (
	greyCounter form = iota
	blackCounter
	whiteCounter
	star
	bar
	ellipsis
	solidDot
	hollowDot
	pipped
	plainTile
	shadedTile
	packed
	spanned
)

// token is one thing. Lengths are in pitches: the distance between neighbouring counters or dots, or a die's side.
type token struct {
	form form
	// at is its middle, or that of a domino's first half.
	at   geometry.Vec
	text diag.Text
	// corners are those of a tile, rectangle or interval, from its middle.
	corners []geometry.Vec
	// open lists the sides of an interval on which no other lies.
	open []geometry.Vec
	// faces holds the pips of a die, or of both halves of a domino.
	faces []int
	// along leads from a domino's first half to its second.
	along geometry.Vec
}

// group is a run of tokens that has an anchor.
type group struct {
	family   string
	box      scene.Box
	from, to int
}

// line is one that belongs to no token: a box, or a guide through dots.
type line struct {
	role    scene.Role
	corners []geometry.Vec
}

// Set is what one mark draws. Its origin stands at the mark's place.
type Set struct {
	// Words describes it, and Count is its number of counters, dots, pips, tiles, rectangles or intervals.
	Words string
	Count int

	tokens []token
	groups []group
	lines  []line
	box    scene.Box
	// leastSide is the shortest side of any of its rectangles.
	leastSide float64
	// inRowsOfType says that its heights are in rows of a printed size, and not in pitches. There are depth of them.
	inRowsOfType bool
	depth        int
	// rowNames has the name of each group of intervals.
	rowNames []diag.Text
}

// Options are what a mark's other keys say of its set.
type Options struct {
	// Upright stands dominoes on end, and Hexagons is the shape of tiles.
	Upright, Hexagons bool
	// Room, unless it is 0, is how many counters each box has room for.
	Room int
}

// Read reads the value of one of the Keys.
func Read(key string, n *spec.Node, options Options) (set *Set, err error) {
	if n.Form == spec.Null || n.Form == spec.Map || n.Commented {
		return nil, n.Expected(Doc(key))
	}
	switch key {
	case Counters:
		set, err = readCounters(n, options.Room)
	case Dots:
		set, err = readDots(n)
	case Tiles:
		set, err = readTiles(n, options)
	case Rectangles:
		set, err = readRectangles(n)
	case Intervals:
		set, err = readIntervals(n)
	default:
		set, err = readPips(n, options.Upright)
	}
	if err == nil && len(set.tokens)+len(set.lines) == 0 {
		err = n.Pos.Errorf("this mark has nothing to draw").Hintf("give it %s", Doc(key))
	}
	return set, n.Pos.Place(err)
}

// Doc says what one of the Keys takes.
func Doc(key string) string {
	switch key {
	case Counters:
		return "a row such as 'oo|o||ooo' or '[oo][][o]', or several"
	case Dots:
		return "a picture, or a pattern such as triangle 4"
	case Tiles:
		return "a picture such as .o./oxo, rows of words, or rows x columns"
	case Rectangles:
		return "their sizes from the top left, such as '3 2 / 1 1' or '2x3:a 2:b'"
	case Intervals:
		return "their ends, such as '1..3 2..5:A', or rows with names, such as 'Ann 1..3 / Bo 2..5'"
	}
	return "a die such as 5, a domino such as [6, 2], or several"
}

func (s *Set) add(t token) {
	s.tokens = append(s.tokens, t)
	s.cover(t.box())
}

func (s *Set) cover(box scene.Box) {
	if s.box == (scene.Box{}) {
		s.box = box
	}
	s.box = s.box.Union(box)
}

// gather makes a group of the tokens from one onwards, if there are any, with a margin round them.
func (s *Set) gather(family string, from int, margin float64) {
	if from == len(s.tokens) {
		return
	}
	box := s.tokens[from].box()
	for _, t := range s.tokens[from:] {
		box = box.Union(t.box())
	}
	box = box.Grown(margin)
	s.groups = append(s.groups, group{family, box, from, len(s.tokens)})
}

func tooMany(at *spec.Node) error {
	return at.Pos.Errorf("too many counters, dots, dice and tiles: the limit is %d", Most).Hintf("draw fewer")
}

// rowsOf returns the items of a list, or the lines of a text, which a slash or semicolon outside a formula may also end.
func rowsOf(n *spec.Node) ([]*spec.Node, error) {
	var rows []*spec.Node
	for _, item := range n.AsList() {
		if item.Form != spec.Scalar {
			return nil, item.Expected("a row of symbols").Hintf("put it in single quotes")
		}
		for _, line := range item.Lines() {
			parts := splitAt(line.Text, func(r rune) bool { return r == '/' || r == ';' })
			if len(rows)+len(parts) > Most {
				return nil, tooMany(line)
			}
			for _, part := range parts {
				if len(parts) > 1 {
					part = strings.TrimSpace(part)
				}
				rows = append(rows, line.Word(part))
			}
		}
	}
	return slices.DeleteFunc(rows, func(row *spec.Node) bool { return strings.TrimSpace(row.Text) == "" }), nil
}

// splitAt returns the stretches of a text between its separators, which count only outside dollars.
func splitAt(text string, isSeparator func(rune) bool) (parts []string) {
	inFormula := false
	start := 0
	for i, r := range text {
		if r == '$' {
			inFormula = !inFormula
		}
		if !inFormula && isSeparator(r) {
			parts = append(parts, text[start:i])
			start = i + utf8.RuneLen(r)
		}
	}
	return slices.DeleteFunc(append(parts, text[start:]), func(part string) bool { return part == "" })
}

func wordsOf(text string) []string { return splitAt(text, unicode.IsSpace) }

// Tally returns the Count of each sort in a list of marks, whatever their views, and how many tokens they hold.
// Its one error is for too many: a faulty mark is left to the reader of marks.
func Tally(marks *spec.Node) (counts map[string]int, held int, err error) {
	counts = map[string]int{}
	for _, mark := range marks.AsList() {
		for _, key := range Keys() {
			value := mark.Get(key)
			if value == nil {
				continue
			}
			set, fault := Read(key, value, Options{})
			if fault != nil {
				continue
			}
			counts[key] += set.Count
			held += len(set.tokens) + len(set.lines)
			if held > Most {
				return nil, held, tooMany(value)
			}
		}
	}
	return counts, held, nil
}
