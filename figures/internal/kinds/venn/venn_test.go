package venn

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/kindtest"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	"bookfig/internal/testing/testtool"
)

var threeSets = vocabulary{sets: []string{"A", "B", "C"}, universe: "U"}

// randomSet returns an expression, and whether it holds an element that is in just the given sets.
func randomSet(random *rand.Rand, depth int) (string, func(sets int) bool) {
	pick := func(forms ...string) string { return forms[random.IntN(len(forms))] }
	if depth == 0 {
		leaf := random.IntN(5)
		leaves := []string{"A", "B", "C", pick("U", "universe"), pick("∅", `\emptyset`, "empty")}
		return leaves[leaf], func(sets int) bool { return (sets|8)>>leaf&1 == 1 }
	}
	x, inX := randomSet(random, depth-1)
	y, inY := randomSet(random, random.IntN(depth))
	switch random.IntN(5) {
	case 0:
		return "(" + x + pick(" OR ", "∪", ` \cup `) + y + ")", func(s int) bool { return inX(s) || inY(s) }
	case 1:
		return `\left[` + x + pick(" and ", "∩", ` \cap `) + y + `\right]`, func(s int) bool { return inX(s) && inY(s) }
	case 2:
		return "(" + x + pick(" minus ", "-", ` \ `, `\setminus `) + y + ")", func(s int) bool { return inX(s) && !inY(s) }
	case 3:
		sign := pick(" xor ", "Δ", ` \mathbin{\triangle} `, ` symmetric difference `)
		return "(" + x + sign + y + ")", func(s int) bool { return inX(s) != inY(s) }
	}
	return fmt.Sprintf(pick("not %s", "%s'", "%s^c", `\overline{%s}`, "complement of (%s)"), x), func(s int) bool { return !inX(s) }
}

func TestExpressionsAgreeWithMembership(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		text, holds := randomSet(random, 3)
		term, err := threeSets.parse(diag.Text{Value: text})
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		for region := range 8 {
			if term.regions.has(region) != holds(region) {
				t.Fatalf("%s is wrong in region %d", text, region)
			}
		}
	}
}

// FuzzVennExpression wants every error to have a hint, and every formula to mean what it was made from.
func FuzzVennExpression(f *testing.F) {
	for _, text := range []string{`$A\B$`, `\overline{A \cup B}' ∩ {C}`, "not (A xor B)^{c}", "A̅ or ", `\`, "((A)", "\xff"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		term, err := threeSets.parse(diag.Text{Value: text})
		if err != nil {
			if diag.Flatten(err)[0].Hint == "" {
				t.Errorf("%v has no hint", err)
			}
			return
		}
		again, err := threeSets.parse(diag.Text{Value: term.tex})
		if len(text) < 16 && err != nil || err == nil && again.regions != term.regions {
			t.Errorf("%q became %q (%v)", text, term.tex, err)
		}
	})
}

func TestOutlinesHoldJustTheirRegions(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for sets := 2; sets <= 3; sets++ {
		c := newCircles(sets, 1)
		for regions := range 1 << (1 << sets) {
			outline := c.outline(regionSet(regions))
			for range 60 {
				at := geometry.Vec{X: c.box.Min.Lerp(c.box.Max, random.Float64()).X, Y: c.box.Min.Lerp(c.box.Max, random.Float64()).Y}
				region := c.regionAt(at)
				if c.clearance(region, at, geometry.Vec{}) > 0.01 && outline.Contains(at, 1) != regionSet(regions).has(region) {
					t.Fatalf("the outline of %08b is wrong at %v", regions, at)
				}
			}
		}
		// The union is one loop, with no seam inside it.
		loops := 0
		for range c.outline(regionSet(1<<(1<<sets) - 2)).Stretches() {
			loops++
		}
		if loops != 1 {
			t.Errorf("the union of %d sets has %d loops", sets, loops)
		}
	}
}

func TestElementsLieInTheirSets(t *testing.T) {
	_, s := kindtest.Draw(t, new(figure), "{sets: {A: 1..30, B: 20..50, C: [1..5, 25..35, 51..60]}, elements: {U: 1..70}}")
	for n := 1; n <= 70; n++ {
		element, _ := kindtest.FindAnchor(s, scene.Name("element", n))
		within := map[string]bool{
			"set A":    n <= 30,
			"set B":    20 <= n && n <= 50,
			"set C":    n <= 5 || 25 <= n && n <= 35 || 51 <= n && n <= 60,
			"universe": true,
		}
		for name, want := range within {
			set, _ := kindtest.FindAnchor(s, name)
			for _, corner := range element.Outline.Points {
				if set.Outline.Contains(corner.Scaled(s.Step), s.Step) != want {
					t.Errorf("element %d is on the wrong side of %s", n, name)
				}
			}
		}
	}
}

func TestFacts(t *testing.T) {
	for source, facts := range map[string]string{
		"{}":                                   "sets=2; regions=4; shaded=0",
		"{sets: 3, shade: not (A or B) but C}": `regions=8; shaded=1; formula=\overline{A \cup B} \cap C`,
		`{sets: U V, shade: 'U\V \ V'}`:        `shaded=1; formula=U \setminus V \setminus V`,
		`{sets: ['$X_1$', Big cats], shade: "(X_1 ∩ Big cats)'"}`:      `shaded=3; formula=(X_{1} \cap \text{Big cats})'`,
		"{sets: {A: 1..3, B: [3, x]}, shade: A xor B, universe: none}": "members=1 2 x; elements=4",
		"{sets: [A, B], elements: {A: 1..80}, shade: empty}":           "members=; elements=80",
	} {
		kindtest.CheckFacts(t, new(figure), source, facts)
	}
}

func TestFaults(t *testing.T) {
	for source, want := range map[string]string{
		"sets: 3\nshade: A or B and C":                   `2:15: "or" and "and" are mixed without brackets`,
		"shade: A ∪ B ∖ A":                               `1:14: "∪" and "∖" are mixed`,
		"shade: complement of A or B":                    "1:8: it is not clear how far",
		"shade: A and C":                                 `1:14: "C" is neither a set nor an operation`,
		`shade: 'A \cupp B'`:                             `1:11: "\cupp" is neither`,
		"shade: AB":                                      `1:8: "AB" is neither`,
		"shade: A B":                                     "1:10: an operation is missing",
		"shade: A and":                                   "1:12: the set expression ends",
		"shade: A and or B":                              "1:14: a set is missing",
		"shade: A and (B]":                               "1:14: this bracket is never closed",
		"shade: A and B)":                                "1:15: this bracket closes nothing",
		"shade: " + strings.Repeat("(", 99):              "1:39: the set expression is nested too deeply",
		"shade: A" + strings.Repeat("'", 9999):           "1:8: the set expression is too long",
		"shade: not A\nuniverse: none":                   "1:8: the shading reaches outside",
		"sets: [A, B, C, D]":                             "1:7: a Venn diagram of circles has two or three",
		"sets: [A, $A$]":                                 `1:11: "$A$" cannot be told`,
		"elements: [1, 2]":                               "1:11: expected sets with their elements",
		"elements: {C: 1}":                               `1:12: there is no set "C"`,
		"elements:\n  A: 1, 2":                           "2:6: expected a list of elements",
		"elements: {A: 1..150, B: 151..300}":             "1:26: too many elements",
		"elements: {A: " + strings.Repeat("x", 99) + "}": "1:15: what is written in A only does not fit",
		"labels: {A: 3}":                                 `1:10: "A" is 2 regions`,
		"labels: {A - B: 3, A and not B: 4}":             "1:20: this region has a label already",
	} {
		kindtest.CheckFault(t, new(figure), source, want)
	}
}

func TestNeverChanges(t *testing.T) {
	var text string
	for _, source := range []string{
		"{sets: {A: 1..5, B: 4..8}, elements: {U: 1..10}, shade: A minus B}",
		"{sets: 3, shade: A xor B, labels: {A and B and C: 7}}",
		"{shade: A, view: problem}",
	} {
		_, s := kindtest.Draw(t, new(figure), source)
		text += kindtest.ListAnchors(source, s, "region A and not B", "region A - A")
	}
	testtool.Golden(t, "testdata/venn.txt", []byte(text))
}
