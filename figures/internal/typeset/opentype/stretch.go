package opentype

// Direction is the way that a glyph stretches.
type Direction uint8

// The directions.
const (
	Upwards Direction = iota
	Rightwards
)

// Part is a glyph of a stretched shape, whose ink starts Offset from the shape's bottom or left end.
type Part struct {
	Glyph  *Glyph
	Offset float64
}

// These bound the parts of one shape, whatever a font claims.
const (
	mostRecords = 16
	mostRepeats = 4096
)

// These are the places of the fields in an assembly's record of a part, which starts with its glyph.
const (
	firstRecord    = 6
	recordSize     = 10
	startConnector = 2
	endConnector   = 4
	partLength     = 6
	partFlags      = 8
)

func (g *Glyph) construction(d Direction) table {
	variants := g.Face.math.child(8)
	i := variants.child(2 + 2*int(d)).covers(g.Index)
	if i < 0 {
		return nil
	}
	if d == Rightwards {
		i += variants.u16(6)
	}
	return variants.child(10 + 2*i)
}

// Grows reports whether the font has longer forms of g, or parts for them.
func (g *Glyph) Grows(d Direction) bool { return g.construction(d) != nil }

// Length returns the extent of g's ink.
func (g *Glyph) Length(d Direction) float64 {
	if d == Upwards {
		return g.Top - g.Bottom
	}
	return g.Right - g.Left
}

// VariantBefore returns the ready-made form of g that comes before a longer one, or else g.
func (g *Glyph) VariantBefore(d Direction, longer *Glyph) (*Glyph, error) {
	t := g.construction(d)
	index := g.Index
	for i := 0; i < t.u16(2) && t.u16(4+4*i) != longer.Index; i++ {
		index = t.u16(4 + 4*i)
	}
	return g.Face.Glyph(index, g.Text)
}

// Variant returns the smallest ready-made form of g that is as long as length, or else the largest and false.
func (g *Glyph) Variant(d Direction, length float64) (variant *Glyph, enough bool, err error) {
	t := g.construction(d)
	index := g.Index
	for i := 0; i < t.u16(2) && !enough; i++ {
		index = t.u16(4 + 4*i)
		enough = g.Face.ems(t.u16(6+4*i)) >= length
	}
	variant, err = g.Face.Glyph(index, g.Text)
	return variant, enough, err
}

// Assemble builds a form of g from parts, as long as length or a little more. It is nil if the font has no parts for g.
func (g *Glyph) Assemble(d Direction, length float64) ([]Part, error) {
	f := g.Face
	t := g.construction(d).child(0)
	count := min(t.u16(4), mostRecords)
	leastOverlap := f.math.child(8).u16(0)
	repeats := func(record int) bool { return t.u16(record+partFlags)&1 != 0 }
	fixed := leastOverlap
	growth := 0
	for i := range count {
		if record := firstRecord + recordSize*i; repeats(record) {
			growth += t.u16(record+partLength) - leastOverlap
		} else {
			fixed += t.u16(record+partLength) - leastOverlap
		}
	}
	if growth <= 0 {
		return nil, nil
	}
	times := 0
	for times < mostRepeats && (f.ems(fixed+times*growth) < length || fixed+times*growth <= leastOverlap) {
		times++
	}
	var records []int
	for i := range count {
		record := firstRecord + recordSize*i
		n := 1
		if repeats(record) {
			n = times
		}
		for range n {
			records = append(records, record)
		}
	}
	// The joints share the excess length, in proportion to how much more each can overlap.
	give := func(i int) int {
		mostOverlap := min(t.u16(records[i]+endConnector), t.u16(records[i+1]+startConnector))
		return max(mostOverlap-leastOverlap, 0)
	}
	totalGive := 0
	for i := range len(records) - 1 {
		totalGive += give(i)
	}
	share := 0.0
	if totalGive > 0 {
		share = min(max((f.ems(fixed+times*growth)-length)/f.ems(totalGive), 0), 1)
	}
	parts := make([]Part, len(records))
	offset := 0.0
	text := g.Text
	for i, record := range records {
		glyph, err := f.Glyph(t.u16(record), text)
		if err != nil {
			return nil, err
		}
		parts[i] = Part{glyph, offset}
		text = ""
		if i+1 < len(records) {
			offset += f.ems(t.u16(record+partLength)-leastOverlap) - float64(share*f.ems(give(i)))
		}
	}
	return parts, nil
}
