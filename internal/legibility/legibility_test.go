package legibility

import (
	"flag"
	"slices"
	"testing"

	"bookfig/figures"
)

var seeds = flag.Int("seeds", 30, "how many random specs of each kind to try")

func draw(t *testing.T, spec string) (*figures.Picture, error) {
	t.Helper()
	figure, _, err := figures.Parse(t.Context(), "figure.yaml", []byte(spec), figures.Options{})
	if err != nil {
		t.Fatalf("%s\ndoes not load: %v", spec, err)
	}
	return figure.Draw(figures.DrawOptions{})
}

func messages(picture *figures.Picture) []string {
	var all []string
	for _, w := range picture.Warnings {
		all = append(all, w.Message)
	}
	return all
}

func TestNoUnreadableFigurePassesInSilence(t *testing.T) {
	found := map[string]int{}
	for _, kind := range figures.Kinds() {
		if generators[kind.Name] == nil {
			t.Errorf("the kind %s has no generator of random specs; add one to specs_test.go", kind.Name)
			continue
		}
		checkKind(t, kind.Name, found)
	}
	for _, f := range faults {
		t.Logf("%d figures have %s", found[f.name], f.name)
		if found[f.name] == 0 {
			t.Errorf("no spec has %s, so that search proves nothing", f.name)
		}
	}
}

// checkKind counts, in found, the figures that have each fault.
func checkKind(t *testing.T, kind string, found map[string]int) {
	t.Helper()
	var refusals []error
	for seed := range *seeds {
		spec, sized := randomSpec(kind, seed)
		picture, err := draw(t, spec)
		if err != nil {
			refusals = append(refusals, err)
			continue
		}
		said := messages(picture)
		if !sized && len(said) > 0 {
			t.Logf("at its own size: %s %q", spec, said)
		}
		all := inkOf(picture.Drawing)
		for _, f := range faults {
			at, isThere := f.find(all)
			if !isThere {
				continue
			}
			found[f.name]++
			if !slices.ContainsFunc(said, f.warning.MatchString) {
				t.Errorf("%s\nhas %s at %.0f, %.0f pt, but preflight says only %q", spec, f.name, at.X, at.Y, said)
			}
		}
	}
	// A kind may refuse what cannot fit, but most specs must be drawn for the test to mean anything.
	if len(refusals) > *seeds/3 {
		t.Errorf("the kind %s refused %d specs, the first with: %v", kind, len(refusals), refusals[0])
	}
}
