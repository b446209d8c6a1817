package count

// trace remembers how the frontier reached each state, so that the tilings
// can be read back from the filled board. A link refers only to earlier links.
type trace struct {
	pages []*[pageLinks]link // so that growing copies nothing
	n     uint32
	due   uint32 // the length at which to drop the links that lead nowhere
}

// link is one way into a state.
type link struct {
	placement
	from  uint32 // the newest link into the state before
	other uint32 // the next link into the same state
}

const (
	noLink    = 0
	emptyLink = 1  // stands for the empty board, whose count the frontier starts at 1
	linkBytes = 20 // with its mark while compacting
	pageLinks = 1 << 10
)

func newTrace() *trace {
	return &trace{pages: []*[pageLinks]link{{}}, n: emptyLink + 1, due: pageLinks}
}

func (t *trace) at(i uint32) *link { return &t.pages[i/pageLinks][i%pageLinks] }

func (t *trace) add(last placement, from, other uint64) uint64 {
	if int(t.n) == pageLinks*len(t.pages) {
		t.pages = append(t.pages, new([pageLinks]link))
	}
	*t.at(t.n) = link{last, uint32(from), uint32(other)}
	t.n++
	return uint64(t.n - 1)
}

func (t *trace) isDue() bool { return t.n >= t.due }

func (t *trace) bytes() int {
	if t == nil {
		return 0
	}
	return linkBytes * pageLinks * len(t.pages)
}

// compact keeps the links that the tables' states descend from.
func (t *trace) compact(tables []*table, m *meter) error {
	eachRoot := func(visit func(root *uint64)) {
		for _, states := range tables {
			for i := 0; states != nil && i < states.n; i++ {
				_, value := states.entry(i)
				visit(&value[0])
			}
		}
	}
	moved := make([]uint32, t.n) // first a mark, then the new place
	moved[noLink], moved[emptyLink] = 1, 1
	eachRoot(func(root *uint64) { moved[*root] = 1 })
	for i := t.n - 1; i > emptyLink; i-- {
		if moved[i] != 0 {
			moved[t.at(i).from], moved[t.at(i).other] = 1, 1
		}
		if err := m.spend(1); err != nil {
			return err
		}
	}
	var kept uint32
	for i := range t.n {
		if l := t.at(i); moved[i] != 0 {
			moved[i] = kept
			*t.at(kept) = link{l.placement, moved[l.from], moved[l.other]}
			kept++
		}
		if err := m.spend(1); err != nil {
			return err
		}
	}
	eachRoot(func(root *uint64) { *root = uint64(moved[*root]) })
	t.n = kept
	t.due = max(t.due, kept+kept/2)
	return m.spend(len(tables) / 4)
}

// eachPath visits every way from the empty board to the state whose newest link is last.
func (t *trace) eachPath(last uint32, visit func([]placement) error) error {
	var path []uint32
	var tiling []placement
	for next := last; ; {
		for ; next != emptyLink; next = t.at(next).from {
			path = append(path, next)
			tiling = append(tiling, t.at(next).placement)
		}
		if err := visit(tiling); err != nil {
			return err
		}
		for next = noLink; next == noLink; {
			n := len(path) - 1
			if n < 0 {
				return nil
			}
			next = t.at(path[n]).other
			path = path[:n]
			tiling = tiling[:n]
		}
	}
}
