package drawing

import (
	"cmp"
	"errors"
	"math/big"
	"slices"
	"strings"
	"sync"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/drawing/internal/construct"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/internal/prose"
)

// point is an entry of `points`, as it is written.
type point struct {
	name string
	pos  diag.Pos
	// verb is its first word, and uses has the names that its step's From will stand for.
	verb string
	uses []string
	step construct.Step
}

// form is a way to write a point: a verb, some points and some numbers.
type form struct {
	usage   string
	tool    construct.Tool
	numbers int
	// share is the number of a form that is short for `along`.
	share *big.Rat
}

var forms = sync.OnceValue(func() []form {
	return []form{
		{usage: "polar R DEGREES", tool: construct.Polar, numbers: 2},
		{usage: "midpoint A B", tool: construct.Along, share: big.NewRat(1, 2)},
		{usage: "along A B SHARE", tool: construct.Along, numbers: 1},
		{usage: "foot P A B", tool: construct.Foot},
		{usage: "turn P O DEGREES", tool: construct.Turn, numbers: 1},
		{usage: "reflect P A B", tool: construct.Reflect},
		{usage: "reflect P O", tool: construct.Along, share: big.NewRat(2, 1)},
		{usage: "move P A B", tool: construct.Move},
		{usage: "centroid A B C", tool: construct.Centroid},
		{usage: "circumcentre A B C", tool: construct.Circumcentre},
		{usage: "incentre A B C", tool: construct.Incentre},
		{usage: "orthocentre A B C", tool: construct.Orthocentre},
		{usage: "crossing A B C D", tool: construct.Meet},
	}
})

// otherVerbs has our verb for those that an author may try first.
func otherVerbs() map[string]string {
	return map[string]string{
		"intersection": "crossing", "intersect": "crossing", "rotate": "turn", "mirror": "reflect",
		"translate": "move", "shift": "move", "project": "foot", "perpendicular": "foot", "middle": "midpoint",
	}
}

const meetUsage = "meet line A B circle O P above"

// placesDoc lists the ways to write a point.
func placesDoc() string {
	usages := []string{"[x, y]"}
	for _, f := range forms() {
		usages = append(usages, f.usage)
	}
	return prose.List(append(usages, meetUsage), "or")
}

// twoLines are the loci of `crossing A B C D`.
var twoLines = [2]construct.Locus{{P: 0, Q: 1}, {P: 2, Q: 3}}

// coordinate is an exact number that is within reach.
var coordinate = sync.OnceValue(func() spec.Type[*big.Rat] {
	bounded := spec.Float(-scene.Farthest, scene.Farthest)
	return spec.Type[*big.Rat]{Doc: bounded.Doc, Schema: bounded.Schema, Parse: func(n *spec.Node) (*big.Rat, error) {
		if _, err := bounded.Parse(n); err != nil {
			return nil, err
		}
		return spec.Number().Parse(n)
	}}
})

// read takes the place of a point.
func (p *point) read(n *spec.Node) error {
	if hasCoordinates(n) {
		xy, err := spec.Pair(coordinate(), "[x, y]").Parse(n)
		p.step = construct.Step{Tool: construct.Given, Numbers: xy[:]}
		return err
	}
	words := strings.Fields(n.Text)
	if len(words) == 0 {
		return n.Expected("a place").Hintf("write %s", placesDoc())
	}
	p.verb = strings.Replace(spec.Keyword(words[0]), "center", "centre", 1)
	if p.verb == "meet" {
		return p.readMeeting(n, words[1:])
	}
	verbs := []string{"meet"}
	var usages []string
	for _, f := range forms() {
		wanted := strings.Fields(f.usage)
		verbs = append(verbs, wanted[0])
		if wanted[0] == p.verb && len(wanted) == len(words) {
			return p.readForm(n, f, words[1:])
		}
		if wanted[0] == p.verb {
			usages = append(usages, f.usage)
		}
	}
	if usages != nil {
		return n.Pos.Errorf("%s cannot be followed by %s", p.verb, prose.Count(len(words)-1, "word")).
			Hintf("write it like %s", prose.List(usages, "or"))
	}
	if nearest := cmp.Or(otherVerbs()[p.verb], diag.Nearest(p.verb, verbs)); nearest != "" {
		return n.Expected("a place").Hintf("did you mean %s?", diag.Quote(nearest))
	}
	return n.Expected("a place").Hintf("write %s", placesDoc())
}

func (p *point) readForm(n *spec.Node, f form, words []string) error {
	p.uses = words[:len(words)-f.numbers]
	p.step.Tool = f.tool
	if f.tool == construct.Meet {
		p.step.Loci = twoLines
	}
	if f.share != nil {
		p.step.Numbers = []*big.Rat{f.share}
	}
	if i := slices.IndexFunc(p.uses, spec.IsNumber); i >= 0 {
		return n.Word(p.uses[i]).Expected("the name of a point").Hintf("write it like %s", f.usage)
	}
	var faults []error
	for _, word := range words[len(p.uses):] {
		number, err := coordinate().Parse(n.Word(strings.TrimSuffix(word, "°")))
		p.step.Numbers = append(p.step.Numbers, number)
		faults = append(faults, n.Pos.Place(err))
	}
	return errors.Join(faults...)
}

// use notes that the point is built on another, and returns its index in the step's From.
func (p *point) use(name string) int {
	p.uses = append(p.uses, name)
	return len(p.uses) - 1
}

func (p *point) readMeeting(n *spec.Node, words []string) error {
	p.step.Tool = construct.Meet
	for i := range p.step.Loci {
		if i > 0 && len(words) > 0 && spec.Keyword(words[0]) == "and" {
			words = words[1:]
		}
		var err error
		p.step.Loci[i], words, err = p.readLocus(n, words)
		if err != nil {
			return err
		}
	}
	if len(words) == 0 {
		return nil
	}
	rest := n.Word(strings.Join(words, " "))
	if !p.step.Loci[0].IsCircle && !p.step.Loci[1].IsCircle {
		return n.Pos.Errorf("two lines meet only once, so there is nothing to choose").Hintf("remove %s", diag.Quote(rest.Text))
	}
	sides := map[string]construct.Choice{
		"above": construct.Above, "below": construct.Below, "left": construct.Left, "right": construct.Right,
	}
	byPoint := map[string]construct.Choice{"near": construct.Near, "far": construct.Far, "not": construct.Not}
	switch word := spec.Keyword(words[0]); {
	case len(words) == 1 && sides[word] != construct.Only:
		p.step.Choice = sides[word]
	case len(words) == 2 && byPoint[word] != construct.Only:
		p.step.Choice = byPoint[word]
		p.use(words[1])
	default:
		return rest.Expected("a choice between two meetings").Hintf("write above, below, left, right, near P, far P or not P")
	}
	return nil
}

// readLocus reads a line or a circle from the start of some words, and returns the others.
func (p *point) readLocus(n *spec.Node, words []string) (locus construct.Locus, rest []string, err error) {
	const shortest, withCompasses = 3, 5
	if len(words) < shortest || !slices.Contains([]string{"line", "circle"}, spec.Keyword(words[0])) {
		return locus, nil, n.Expected("two lines or circles after meet").
			Hintf("write it like %s; each is line A B, circle O P, circle O 3 or circle O radius A B", meetUsage)
	}
	locus.P = p.use(words[1])
	locus.Centre = locus.P
	locus.IsCircle = spec.Keyword(words[0]) == "circle"
	last, rest := words[2], words[shortest:]
	if locus.IsCircle && last == "radius" && len(rest) > 0 {
		last, rest = rest[0], rest[1:]
		if !spec.IsNumber(last) && len(words) >= withCompasses {
			locus.P = p.use(last)
			last, rest = rest[0], rest[1:]
		}
	}
	if !locus.IsCircle || !spec.IsNumber(last) {
		locus.Q = p.use(last)
		return locus, rest, nil
	}
	locus.Radius, err = coordinate().Parse(n.Word(last))
	if err == nil && locus.Radius.Sign() <= 0 {
		err = n.Word(last).Expected("a radius").Hintf("give a number above 0, or a point on the circle")
	}
	return locus, rest, err
}

func hasCoordinates(n *spec.Node) bool {
	return n.Form == spec.List || n.Numerals() != nil || strings.HasPrefix(n.Text, "(")
}
