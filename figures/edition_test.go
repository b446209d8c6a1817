package figures

import (
	"slices"
	"strings"
	"testing"

	"bookfig/figures/internal/edition"
	"bookfig/internal/testing/testtool"
)

func TestTheEditionReachesKindsAndThemes(t *testing.T) {
	var seen []edition.Edition
	addProbe(t, func(p *probe) error {
		seen = append(seen, p.figure.Edition)
		return nil
	})
	testtool.InFolder(t, map[string]string{"two.yaml": "edition: 2", "book/bookfig.yaml": "edition: 2"})
	type editions = []edition.Edition
	for _, c := range []struct {
		name, keys string
		whole      edition.Edition
		panels     editions
	}{
		{"f.yaml", "", 1, editions{1}},
		{"f.yaml", "edition: 2", 2, editions{2}},
		{"f.yaml", "theme: two.yaml", 2, editions{2}},
		{"f.yaml", "theme: [two.yaml, {unit: 4mm}]", 2, editions{2}},
		{"f.yaml", "theme: two.yaml\nedition: 1", 1, editions{1}},
		{"f.yaml", "extends: two.yaml", 2, editions{2}},
		{"f.yaml", "extends: two.yaml\nedition: 1", 1, editions{1}},
		{"f.yaml", "each: {edition: [2, 1]}", 1, editions{2, 1}},
		{"f.yaml", "edition: 2\npanels: [{}, {edition: 1}]", 2, editions{2, 1}},
		{"f.yaml", "panels: [{}, {extends: two.yaml}, {theme: two.yaml}]", 1, editions{1, 2, 2}},
		{"book/f.yaml", "", 2, editions{2}},
		{"book/f.yaml", "edition: 1", 1, editions{1}},
		{"book/f.yaml", "theme: {edition: 1}", 1, editions{1}},
	} {
		seen = nil
		f, _, err := Parse(t.Context(), c.name, []byte("kind: probe\n"+c.keys), Options{})
		if err != nil {
			t.Fatalf("%q: %v", c.keys, err)
		}
		var ofThemes editions
		for _, p := range f.panels {
			ofThemes = append(ofThemes, p.theme.Edition)
		}
		if f.theme.Edition != c.whole || !slices.Equal(seen, c.panels) || !slices.Equal(ofThemes, c.panels) {
			t.Errorf("%s %q: the whole has %d, the kinds %v and their themes %v", c.name, c.keys, f.theme.Edition, seen, ofThemes)
		}
	}
}

func TestWhatIsNoEditionIsToldWhichThereAre(t *testing.T) {
	for _, value := range []string{"0", "-1", "two", "1.5", "[2]"} {
		_, _, err := Parse(t.Context(), "f.yaml", []byte("kind: cake\npoints: 3\nedition: "+value), Options{})
		faults := Errors(err)
		if len(faults) != 1 || !strings.HasPrefix(faults[0].Message, "expected 1 or 2, found") {
			t.Errorf("%q: got %v", value, err)
		}
	}
}

func TestALaterEditionIsRefused(t *testing.T) {
	for _, keys := range []string{"edition: 3", "theme: {edition: 3}", "each: {edition: [2, 3]}"} {
		_, _, err := Parse(t.Context(), "f.yaml", []byte("kind: cake\npoints: 3\n"+keys), Options{})
		faults := Errors(err)
		if len(faults) != 1 || faults[0].Line != 3 || !strings.Contains(faults[0].Message, "does not know edition 3") {
			t.Errorf("%q: got %v", keys, err)
		}
	}
}
