package arrangement

import "slices"

// tally counts crossings: all of them, and those that add to the split.
type tally struct{ all, split int }

func (t tally) plus(u tally) tally { return tally{t.all + u.all, t.split + u.split} }

func (t tally) minus(u tally) tally { return tally{t.all - u.all, t.split - u.split} }

func (t tally) size() int { return max(t.all, -t.all) + max(t.split, -t.split) }

// tallyAs returns the crossings that s would have in a line's place. It fails if s shares an end with another line.
func (p *placer) tallyAs(line int, s *stroke) (t tally, ok bool) {
	for other := range p.strokes {
		if other == line {
			continue
		}
		order := s.interleaving(&p.strokes[other])
		if order == 0 {
			return t, false
		}
		crossed := int(uint64(order) >> 63)
		t.all += crossed
		if p.demand.Split != 0 && max(line, other) == p.demand.Step-1 {
			t.split += crossed
		}
	}
	return t, true
}

// scatter throws lines in all directions, and shifts them until they cross as demanded. It may fail.
func (p *placer) scatter() bool {
	n := p.demand.Lines
	places := p.edge.places()
	excess := tally{-p.crossings, min(1-p.demand.Split, 0)}
	p.strokes = make([]stroke, 0, n)
	for line := range n {
		p.strokes = append(p.strokes, stroke{low: -1, high: -1})
		for p.strokes[line].low < 0 {
			from := p.random.IntN(places)
			to := (from + places/4 + p.random.IntN(places/2)) % places
			if s, ok := p.stroke(from, to); ok {
				if gain, ok := p.tallyAs(line, &s); ok {
					p.strokes[line] = s
					excess = excess.plus(gain)
				}
			}
		}
	}
	const triesPerLine = 300
	for try := 0; try < triesPerLine*n && excess.size() > 0; try++ {
		var s stroke
		line := try % n
		before, _ := p.tallyAs(line, &p.strokes[line])
		after, ok := p.propose(line, &s)
		moved := excess.plus(after).minus(before)
		if ok && moved.size() <= excess.size() {
			p.measure(&s)
			p.strokes[line] = s
			excess = moved
		}
	}
	return excess.size() == 0
}

// ladder never fails. It draws lines from one half of the perimeter to the other, so
// that two cross when their order differs. Each passes just as many earlier ones as its share.
func (p *placer) ladder() {
	d := p.demand
	n := d.Lines
	shares := make([]int, n)
	left := p.crossings
	if d.Split != 0 {
		shares[d.Step-1] = d.Split - 1
		left -= d.Split - 1
	}
	var open []int
	for line := range n {
		for k := 0; k < line && (d.Split == 0 || line != d.Step-1); k++ {
			open = append(open, line)
		}
	}
	p.random.Shuffle(len(open), func(i, j int) { open[i], open[j] = open[j], open[i] })
	for _, line := range open[:left] {
		shares[line]++
	}
	var order []int
	for line, share := range shares {
		order = slices.Insert(order, line-share, line)
	}
	half := p.edge.places() / 2
	slot := half / n
	p.strokes = make([]stroke, n)
	for rank, line := range order {
		from := line*slot + p.random.IntN(slot)
		to := 2*half - 1 - rank*slot - p.random.IntN(slot)
		p.strokes[line], _ = p.stroke(from, to)
	}
}
