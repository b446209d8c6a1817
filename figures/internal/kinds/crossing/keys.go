package crossing

import (
	"math/big"
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/crossing/internal/ferry"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/spec"
	"bookfig/internal/lazy"
)

const (
	// maxTravellers is the most of all sorts together.
	maxTravellers = 200
	// maxTime is the longest time, and the most parts into which the times may cut their unit.
	maxTime = 1_000_000
)

// traveller is one, or several who are alike.
type traveller struct {
	name  diag.Text
	count int
}

type timing struct {
	name diag.Text
	time *big.Rat
}

const (
	namesDoc  = "names, with spaces or commas between them"
	namesHint = "write them like farmer wolf goat"
)

func namesType() spec.Type[[]diag.Text] {
	return spec.Type[[]diag.Text]{Doc: namesDoc, Schema: spec.Schema{Type: []string{"string", "number", "array"}}, Parse: parseNames}
}

func parseNames(n *spec.Node) (names []diag.Text, err error) {
	words := n.AsList()
	if n.Form == spec.Scalar {
		words = naming.SplitWords(n, " ,\t\n")
	}
	for _, word := range words {
		if word.Form != spec.Scalar || strings.TrimSpace(word.Text) == "" {
			return nil, word.Expected(namesDoc).Hintf(namesHint)
		}
		if word.Text != "and" {
			names = append(names, word.Placed())
		}
	}
	if len(names) == 0 {
		return nil, n.Expected(namesDoc).Hintf(namesHint)
	}
	return names, nil
}

func travellersType() spec.Type[[]traveller] {
	return spec.Type[[]traveller]{
		Doc:    "names, or a map from names to counts",
		Schema: spec.Schema{Type: []string{"string", "number", "array", "object"}},
		Parse:  parseTravellers,
	}
}

var countAndName = lazy.Regexp(`^(\d+) +(\pL+)`)

func parseTravellers(n *spec.Node) (all []traveller, err error) {
	if n.Form != spec.Map || len(n.Entries) == 0 {
		names, err := parseNames(n)
		for i, name := range names {
			if counted := countAndName().FindStringSubmatch(name.Value + " " + names[min(i+1, len(names)-1)].Value); counted != nil {
				return nil, name.Pos.Errorf("%s would be read as a name, and not as a count", counted[1]).
					Hintf("give every count after its name, like {%s: %s}", counted[2], counted[1])
			}
			all = append(all, traveller{name, 1})
		}
		return all, err
	}
	for _, entry := range n.Entries {
		count, err := spec.Int(1, maxTravellers).Parse(entry.Value)
		if err != nil {
			return nil, entry.Value.Pos.Place(err)
		}
		all = append(all, traveller{diag.Text{Value: entry.Name, Pos: entry.Pos}, count})
	}
	return all, nil
}

const timesDoc = "a map from names to times, such as {A: 1, B: 2.5}"

func timesType() spec.Type[[]timing] {
	return spec.Type[[]timing]{Doc: timesDoc, Schema: spec.Schema{Type: []string{"object"}}, Parse: parseTimes}
}

func parseTimes(n *spec.Node) (times []timing, err error) {
	if n.Form != spec.Map {
		return nil, n.Expected(timesDoc).Hintf("give each traveller's name and time")
	}
	for _, entry := range n.Entries {
		time, err := spec.Number().Parse(entry.Value)
		if err != nil {
			return nil, entry.Value.Pos.Place(err)
		}
		if time.Sign() <= 0 || time.Cmp(big.NewRat(maxTime, 1)) > 0 {
			return nil, entry.Value.Pos.Errorf("a time must be more than 0 and at most %d", maxTime).
				Hintf("write it like %s: 5", entry.Name)
		}
		times = append(times, timing{diag.Text{Value: entry.Name, Pos: entry.Pos}, time})
	}
	return times, nil
}

// Validate poses the puzzle.
func (c *figure) Validate() error {
	c.puzzle.Seats = c.boat.Value
	for _, read := range []func() error{c.readTravellers, c.readRowers, c.readTimes, c.readUnsafe} {
		if err := read(); err != nil {
			return err
		}
	}
	return nil
}

func (c *figure) names() (names []string) {
	for _, t := range c.travellers.Value {
		names = append(names, t.name.Value)
	}
	return names
}

func (c *figure) sortOf(name diag.Text) (int, error) {
	sort := slices.Index(c.names(), name.Value)
	if sort < 0 {
		return 0, name.Pos.Unknown("traveller", name.Value, c.names())
	}
	return sort, nil
}

func (c *figure) readTravellers() error {
	if count := len(c.travellers.Value); count > ferry.MaxSorts {
		return c.travellers.Pos.Errorf("%d names are too many: the limit is %d", count, ferry.MaxSorts).
			Hintf("count those who are alike: {soldier: 20, boy: 2}")
	}
	total := 0
	for sort, t := range c.travellers.Value {
		if slices.Index(c.names(), t.name.Value) < sort {
			return t.name.Pos.Errorf("%s is named twice", diag.Quote(t.name.Value)).
				Hintf("count those who are alike: {%s: 2}", t.name.Value)
		}
		c.puzzle.All[sort] = uint8(t.count)
		total += t.count
	}
	if total > maxTravellers {
		return c.travellers.Pos.Errorf("%d travellers are too many: the limit is %d", total, maxTravellers).Hintf("give smaller counts")
	}
	return nil
}

func (c *figure) readRowers() error {
	for sort := range c.travellers.Value {
		c.puzzle.Rows[sort] = !c.rowers.Given
	}
	for _, name := range c.rowers.Value {
		sort, err := c.sortOf(name)
		if err != nil {
			return err
		}
		c.puzzle.Rows[sort] = true
	}
	return nil
}

// readTimes finds the longest tick of the form 1/n that measures them all.
func (c *figure) readTimes() error {
	times := make([]*big.Rat, len(c.travellers.Value))
	ticks := big.NewRat(1, 1)
	for _, t := range c.times.Value {
		sort, err := c.sortOf(t.name)
		if err != nil {
			return err
		}
		times[sort] = t.time
		ticks.Mul(ticks, new(big.Rat).SetInt(new(big.Rat).Mul(t.time, ticks).Denom()))
		if ticks.Cmp(big.NewRat(maxTime, 1)) > 0 {
			return t.name.Pos.Errorf("these times are too finely divided").Hintf("round them to six decimal places")
		}
	}
	for sort, time := range times {
		switch {
		case !c.times.Given:
			c.puzzle.Times[sort] = 1
		case time == nil:
			return c.times.Pos.Errorf("%s has no time", diag.Quote(c.names()[sort])).Hintf("give one for every traveller")
		default:
			c.puzzle.Times[sort] = new(big.Rat).Mul(time, ticks).Num().Int64()
		}
	}
	c.tick = ticks.Inv(ticks)
	return nil
}
