package crossing

import (
	"iter"
	"slices"

	"bookfig/figures/internal/kinds/crossing/internal/ferry"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
	"bookfig/internal/integer"
)

// Lengths are in steps, and a step is an em.
const (
	counterHeight = 1.45
	counterGap    = 0.22
	// shoreGap is between the water and the nearest counter, and openWater between the boat in midstream and a shore.
	shoreGap, openWater = 0.65, 2.5
	// rowGap is between the counters of one row and the next; the hull hangs in it.
	rowGap = 1.15
	// numberRoom is left of the banks, for the crossings' numbers; timeRoom is each column of times, on the right.
	numberRoom, timeRoom = 2.0, 2.9
)

// tightest is the least scale at which a counter still holds its letter.
const tightest = 0.82

// The layers, from the river upwards.
const (
	counterLayer = iota + 1
	boatLayer
)

// sheet is a picture of the river, in rows. The middle of the river is x = 0, until a second column is begun.
type sheet struct {
	*figure
	*typist.Typist
	// tallied says that each sort has one counter, which bears a number.
	tallied      bool
	counterWidth float64
	// A bank has so many slots across, in so many lines, and the boat so many seats across.
	across, lines, seats int
}

// newSheet makes room for the parties of a route, or without one for a full boat, and for margins of a given width.
func (c *figure) newSheet(room scene.Room, r route, margins float64) *sheet {
	s := &sheet{figure: c, Typist: typist.New(room)}
	s.Step = room.Em
	most := slices.Max(c.puzzle.All[:])
	s.tallied = most > mostApart
	s.fit(r, margins)
	if s.lines > 1 && most > 1 {
		s.tallied = true
		s.fit(r, margins)
	}
	return s
}

// fit sizes the counters, and sets them in as few lines as the room allows.
func (s *sheet) fit(r route, margins float64) {
	// A figure is rather shrunk a little than given another line.
	const sideBearings, littleShrunk = 0.6, 0.88
	everyone := s.counters(s.puzzle.All, ferry.Group{})
	s.counterWidth = counterHeight
	for _, one := range everyone {
		s.counterWidth = max(s.counterWidth, s.widthOf(one.text.Value)+sideBearings)
	}
	aboard := 0
	if r == nil {
		aboard = min(s.boat.Value, len(everyone))
	}
	for _, now := range r {
		aboard = max(aboard, len(s.counters(now.party, ferry.Group{})))
	}
	for s.lines = 1; ; s.lines++ {
		s.across = integer.Rows(len(everyone), s.lines)
		s.seats = integer.Rows(aboard, s.lines)
		if s.across == 1 || s.Em(float64(2*s.halfWidth())+margins) <= s.Room.Width/littleShrunk {
			return
		}
	}
}

func (s *sheet) widthOf(text string) float64 { return s.Width(scene.Small, text) / s.Room.Em }

// span is the width of so many counters.
func (s *sheet) span(count int) float64 {
	return float64(float64(count)*(s.counterWidth+counterGap)) - counterGap
}

func (s *sheet) halfBoat() float64  { return max(shortestHalf, float64(s.span(s.seats)/2)+prow) }
func (s *sheet) halfRiver() float64 { return s.halfBoat() + openWater }
func (s *sheet) halfWidth() float64 { return s.halfRiver() + shoreGap + s.span(s.across) }

// rowHeight is that of a row's counters.
func (s *sheet) rowHeight() float64 {
	return float64(float64(s.lines)*(counterHeight+counterGap)) - counterGap
}

func (s *sheet) rowPitch() float64 { return s.rowHeight() + rowGap }

// slotAt returns the middle of a slot, given that of the first.
func (s *sheet) slotAt(first scene.Point, column, line int) scene.Point {
	return first.Add(scene.At(s.counterWidth+counterGap, 0).Mul(float64(column))).
		Add(scene.At(0, counterHeight+counterGap).Mul(float64(line)))
}

// markOnce offers a part as an anchor, unless an earlier row has. It returns the name for its shapes.
func (s *sheet) markOnce(family string, part scene.Part) string {
	if slices.ContainsFunc(s.Parts[family], func(p scene.Part) bool { return p.Name == part.Name }) {
		return ""
	}
	s.Mark(family, part)
	return part.Name
}

func (s *sheet) add(part string, role scene.Role, layer int, path scene.Path) {
	s.Shapes = append(s.Shapes, scene.Shape{Part: part, Role: role, Layer: layer, Path: path})
}

func (s *sheet) outlineAt(at scene.Point) scene.Path {
	if s.counterWidth == counterHeight {
		return scene.Circle(at, scene.Radius{Steps: counterHeight / 2})
	}
	half := scene.At(s.counterWidth, counterHeight).Mul(0.5)
	return scene.RoundedRectangle(at.Sub(half), at.Add(half), scene.Radius{Steps: counterHeight / 2})
}

func (s *sheet) drawTraveller(one counter, at scene.Point) {
	s.drawCounter(s.markOnce("traveller", scene.Part{Name: "traveller " + one.name, At: at, Outline: s.outlineAt(at)}), one, at)
}

func (s *sheet) drawCounter(part string, one counter, at scene.Point) {
	if one.moved {
		s.highlight(at)
	}
	s.add(part, s.roleOf(one.sort), counterLayer, s.outlineAt(at))
	s.Labels = append(s.Labels, scene.Label{Part: part, Role: scene.Small, Text: one.text, Places: []scene.Place{{At: at}}})
}

// highlight shades the ground round a counter, whose own fill tells its sort. Those of neighbours join.
func (s *sheet) highlight(at scene.Point) {
	// A patch reaches just past the middle of a gap, so that two leave no seam.
	const reach = 0.6 * counterGap
	half := scene.At(s.counterWidth, counterHeight).Mul(0.5).Add(scene.At(reach, counterGap))
	patch := scene.Rectangle(at.Sub(half), at.Add(half))
	s.Shapes = append(s.Shapes, scene.Shape{Role: scene.New, Variant: scene.LightNew, Path: patch})
}

// drawBanks draws all who are not afloat, level with a point of the river's middle. Those who have just landed stand out.
func (s *sheet) drawBanks(middle scene.Point, now stage, afloat bool) {
	var near, far, beforeFar ferry.Group
	for sort, all := range s.puzzle.All {
		near[sort], far[sort] = now.Near[sort], all-now.Near[sort]
		switch {
		case afloat && now.BoatFar:
			far[sort] -= now.party[sort]
		case afloat:
			near[sort] -= now.party[sort]
		}
		beforeFar[sort] = all - far[sort]
	}
	nearSide, farSide := s.counters(near, ferry.Group{}), s.counters(far, beforeFar)
	switch {
	case afloat:
	case now.BoatFar:
		markLanded(slices.All(farSide), farSide, now.party)
	default:
		markLanded(slices.Backward(nearSide), nearSide, now.party)
	}
	s.drawBank(middle.Add(scene.At(-s.halfWidth(), 0)), nearSide)
	s.drawBank(middle.Add(scene.At(s.halfRiver()+shoreGap, 0)), farSide)
}

// markLanded marks a party among the counters of a bank, taking the first of each sort in some order.
func markLanded(order iter.Seq2[int, counter], bank []counter, party ferry.Group) {
	for i, one := range order {
		if party[one.sort] > 0 {
			party[one.sort]--
			bank[i].moved = true
		}
	}
}

func (s *sheet) drawBank(left scene.Point, bank []counter) {
	first := left.Add(scene.At(s.counterWidth, 0).Mul(0.5))
	for _, one := range bank {
		s.drawTraveller(one, s.slotAt(first, one.slot%s.across, s.lines-1-one.slot/s.across))
	}
}

// drawParty seats a party about a point, and returns half the width that it takes.
func (s *sheet) drawParty(middle scene.Point, party ferry.Group) float64 {
	aboard := s.counters(party, ferry.Group{})
	half := float64(s.span(min(len(aboard), s.seats)) / 2)
	first := middle.Add(scene.At(float64(s.counterWidth/2)-half, 0))
	for i, one := range aboard {
		s.drawCounter("", one, s.slotAt(first, i%s.seats, i/s.seats))
	}
	return half
}

// legendEntries returns what the legend says of each sort: its name if that is not drawn, and its time.
func (s *sheet) legendEntries() (entries []string) {
	if slices.Equal(s.letters(), s.names()) && !s.times.Given {
		return nil
	}
	for sort, name := range s.names() {
		time := naming.Numeral(s.duration(s.puzzle.Times[sort]))
		switch {
		case !s.times.Given:
			entries = append(entries, name)
		case s.letters()[sort] == name:
			entries = append(entries, time)
		default:
			entries = append(entries, s.declared.Language.Say(takes, name, time))
		}
	}
	return entries
}

// drawLegend centres lines of entries under the frame, which it extends.
func (s *sheet) drawLegend() {
	const afterCounter, between, drop, leading, longLine = 0.35, 1.2, 1.5, 1.9, 24
	entries, symbols := s.legendEntries(), s.symbols()
	if entries == nil {
		return
	}
	widthOf := func(sort int) float64 { return s.counterWidth + afterCounter + s.widthOf(entries[sort]) + between }
	top, y := s.Frame.Min.Y-drop, s.Frame.Min.Y-drop
	for sort := 0; sort < len(entries); y -= leading {
		end, width := sort+1, widthOf(sort)-between
		for ; end < len(entries) && width+widthOf(end) <= min(s.Room.Width/s.Room.Em, max(s.Frame.Size().X, longLine)); end++ {
			width += widthOf(end)
		}
		for x := s.Frame.Centre().X - float64(width/2); sort < end; sort++ {
			text := s.travellers.Value[sort].name
			text.Value = symbols[sort]
			s.drawCounter("legend", counter{sort: sort, text: text}, scene.At(x+float64(s.counterWidth/2), y))
			text.Value = entries[sort]
			s.Quote("legend", scene.Small, text, scene.At(x+s.counterWidth+afterCounter, y), typist.Start)
			x += widthOf(sort)
		}
		s.Frame.Min.Y = y - counterHeight/2
	}
	s.MarkBox("legend", "legend", scene.Point{Steps: s.Frame.Min}, scene.At(s.Frame.Max.X, top+counterHeight/2))
}

func (s *sheet) done() *scene.Scene { return s.Finish("traveller", "boat", "river", "move", "legend") }
