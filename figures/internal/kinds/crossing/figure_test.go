package crossing_test

import (
	"strings"
	"testing"

	"bookfig/figures"
	"bookfig/internal/testing/figuretest"
)

const (
	goat    = "travellers: farmer wolf goat cabbage, rowers: farmer, unsafe: not farmer and goat and (wolf or cabbage)"
	farm    = "travellers: farmer wolf goat cabbage, rowers: farmer, unsafe: "
	mission = "travellers: {m: 3, c: 3}, unsafe: m > 0 and c > m"
	doomed  = "travellers: {m: 4, c: 4}, unsafe: m > 0 and c > m"
	couples = "travellers: A B C a b c, unsafe: (a and not A and (B or C)) or (b and not B and (A or C)) or (c and not C and (A or B))"
	bridge  = "travellers: A B C D, times: {A: 1, B: 2, C: 5, D: 10}"
	crowd   = "travellers: a b c d e f g h, boat: 3"
)

func specOf(keys string) string { return "{kind: crossing, " + keys + "}" }

func TestFacts(t *testing.T) {
	for keys, facts := range map[string]string{
		goat:                               "solvable=true; crossings=7; solutions=2; states=10; time=7; steps=7",
		mission:                            "crossings=11; solutions=4; states=16",
		doomed + ", view: problem":         "solvable=false; states=11; solutions=0",
		couples:                            "crossings=11; solutions=486; states=40",
		bridge:                             "crossings=5; time=17; solutions=2",
		"travellers: 'wolf, goat and hen'": "crossings=3",
		"travellers: 1 2 5, times: {1: 1, 2: 2, 5: 5}":       "time=8",
		"travellers: A B C, times: {A: 0.1, B: 0.2, C: 1/3}": "time=19/30",
	} {
		figuretest.CheckFacts(t, specOf(keys), facts)
	}
}

func TestEachWayToListDangersPosesOnePuzzle(t *testing.T) {
	for _, unsafe := range []string{
		"[wolf goat, goat cabbage]", "[[wolf, goat], [goat, cabbage]]", "'wolf goat, goat cabbage'", "{wolf: goat, goat: cabbage}",
		"{goat: [wolf, cabbage]}", "[wolf: goat, goat: cabbage]", "['wolf, goat', goat and cabbage and not farmer]",
		"[wolf and goat and not farmer, goat and cabbage and not farmer]", "[wolf eats goat, goat eats cabbage]",
	} {
		figuretest.CheckFacts(t, specOf(farm+unsafe), "crossings=7; solutions=2; states=10")
	}
}

func TestFaults(t *testing.T) {
	for keys, want := range map[string]string{
		doomed:                                                "11 states can be reached from the start, and none has everyone across",
		farm + "[[wolf, gaot]]":                               "gaot",
		farm + "[wolf, goat, goat, cabbage]":                  "twice",
		"travellers: a b a":                                   "is named twice",
		"travellers: 3 monks 2 ogres":                         "not as a count",
		"travellers: [boy, 2 soldiers]":                       "not as a count",
		"travellers: {}":                                      "names",
		"travellers: wolf goat, rowers: gaot":                 "gaot",
		"travellers: wolf goat, unsafe: sheep":                "sheep",
		"travellers: a b, unsafe: a and b":                    "the start is already unsafe",
		"travellers: a b, unsafe: not a":                      "the far bank, which is empty",
		"travellers: a b, times: {a: 1}":                      "has no time",
		"travellers: a b, times: {a: 1, b: 0}":                "a time must be more than 0",
		"travellers: {a: 100}":                                "the 197 crossings of this solution do not fit",
		"travellers: {a: 50, b: 50, c: 50, d: 50}, boat: 200": "too large to search",
	} {
		figuretest.CheckFault(t, specOf(keys), want)
	}
}

func TestSlipsGetTheirOwnHints(t *testing.T) {
	for keys, want := range map[string]string{
		"travellers: {m: 3, c: 3}, unsafe: c > m":  "no m at all",
		farm + "[wolf and goat, goat and cabbage]": "and not farmer",
		"travellers: a b c, unsafe: [a b]":         "under `rowers`",
		doomed:                                     "view: graph",
	} {
		f, err := figuretest.Parse(t, specOf(keys))
		if err == nil {
			_, err = f.Draw(figures.DrawOptions{})
		}
		if err == nil || !strings.Contains(figures.Errors(err)[0].Hint, want) {
			t.Errorf("%s: %v has no hint with %q", keys, err, want)
		}
	}
}

func TestEveryViewPrintsCleanly(t *testing.T) {
	for _, keys := range []string{goat, mission, couples, bridge, crowd, "travellers: {m: 8, c: 8}, boat: 4, unsafe: m > 0 and c > m"} {
		for _, view := range []string{"problem", "solution", "graph", "solution, steps: 0..3"} {
			figuretest.CheckPrintsCleanlyWithoutTeX(t, specOf(keys+", view: "+view))
		}
	}
}

func TestLongAndNarrowFiguresFit(t *testing.T) {
	figuretest.CheckPrintsCleanlyWithoutTeX(t,
		specOf("travellers: {s: 11, b: 2}, rowers: b"),
		specOf("travellers: {m: 5, c: 5}, boat: 3, unsafe: m > 0 and c > m, width: 70mm"),
		specOf("travellers: a b c, view: graph, width: 55mm"),
	)
}

func TestAltText(t *testing.T) {
	for keys, want := range map[string]string{
		goat + ", steps: 1":      "Crossing 1 takes farmer and goat across. That leaves wolf and cabbage on the near bank.",
		bridge:                   "5 crossings and a time of 17",
		doomed + ", view: graph": "11 states can be reached from the start. None of them is the goal.",
		crowd + ", view: graph":  "are shown",
	} {
		figuretest.CheckAltSays(t, specOf(keys), want)
	}
}

func TestTheProblemKeepsItsAnswer(t *testing.T) {
	figuretest.CheckKeepsSecret(t, specOf(bridge+", view: problem"), "17")
}

func TestAnchors(t *testing.T) {
	for keys, anchors := range map[string]string{
		goat:                      "traveller wolf, boat, river, move 7, legend",
		mission:                   "traveller m 2",
		goat + ", view: graph":    "state WC far, state none far, move 3, note",
		mission + ", view: graph": "state 3m 2c near",
	} {
		figuretest.CheckAnchors(t, specOf(keys), anchors)
	}
}

func TestALongGraphIsFolded(t *testing.T) {
	if d := figuretest.Draw(t, specOf(mission+", view: graph")).Drawing; d.Height > d.Width {
		t.Errorf("the graph is %.0f pt wide and %.0f high", d.Width, d.Height)
	}
}

func TestATangledGraphShowsThePartNearItsRoute(t *testing.T) {
	figuretest.CheckAltSays(t, specOf(bridge+", view: graph"), "Only 19 are shown")
	figuretest.CheckAltSays(t, specOf(couples+", view: graph"), "from the start. A best route")
}

func TestAGraphSaysWhatItsLettersStandFor(t *testing.T) {
	for keys, want := range map[string]string{
		goat:                                "W:wolf,G:goat",
		"travellers: farmer fox élan élève": "Fa:farmer,Fo:fox,Éla:élan,Élè:élève",
	} {
		var text strings.Builder
		for _, item := range figuretest.Draw(t, specOf(keys+", view: graph")).Drawing.Items {
			for _, glyph := range item.Glyphs {
				text.WriteString(glyph.Outline.Text)
			}
		}
		if got := strings.ReplaceAll(text.String(), " ", ""); !strings.Contains(got, want) {
			t.Errorf("the graph says %s", got)
		}
	}
}
