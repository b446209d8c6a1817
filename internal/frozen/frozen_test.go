package frozen

import (
	"context"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"bookfig/figures"
)

func TestEditionsKeepTheirFigures(t *testing.T) {
	folders, err := filepath.Glob(filepath.Join("testdata", "edition-*"))
	if err != nil || len(folders) == 0 {
		t.Fatalf("found no edition in testdata: %v", err)
	}
	for i, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) { checkEdition(t, folder, folders[:i]) })
	}
}

func checkEdition(t *testing.T, folder string, earlier []string) {
	record := readRecord(t, filepath.Join(folder, "record.txt"))
	edition := strings.TrimPrefix(filepath.Base(folder), "edition-")
	cases := readCorpus(t, folder)
	for _, other := range earlier {
		cases = append(cases, inheritedCases(t, other, edition)...)
	}
	named := map[string]bool{}
	for _, c := range cases {
		if named[c.name] {
			t.Fatalf("two cases are named %s", c.name)
		}
		named[c.name] = true
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			checkCase(t, c, record)
		})
	}
	for name := range record {
		if !named[name] {
			t.Errorf("the record has a line for %s, but the case is gone", name)
		}
	}
}

func checkCase(t *testing.T, c frozenCase, record map[string]entry) {
	figure, err := c.load(t.Context())
	if err != nil {
		t.Fatalf("the spec does not load: %v\nspec: %s", err, c.source)
	}
	picture, err := c.draw(figure)
	if err != nil {
		t.Fatalf("the spec does not draw: %v\nspec: %s", err, c.source)
	}
	recorded, found := record[c.name]
	if !found {
		now := observe(figure, picture, blankEntry(t, c, picture))
		t.Fatalf("the record has no line for this case\nspec: %s\nadd: %s", c.source, now)
	}
	now := observe(figure, picture, recorded)
	if changed := changes(recorded, now); len(changed) > 0 {
		t.Errorf("changed: %s\nspec: %s\nwas: %s\nnow: %s", strings.Join(changed, ", "), c.source, recorded, now)
	}
}

// blankEntry names what a new line should hold: every family of anchors, and every fact that is defined and quick.
func blankEntry(t *testing.T, c frozenCase, picture *figures.Picture) entry {
	blank := entry{name: c.name}
	for _, name := range factNames() {
		if isQuickFact(t, c, name) {
			blank.facts = append(blank.facts, field{name: name})
		}
	}
	for _, family := range slices.Sorted(maps.Keys(anchorDigests(picture.Anchors))) {
		blank.anchors = append(blank.anchors, field{name: family})
	}
	return blank
}

// factNames lists the facts of all kinds.
func factNames() []string {
	var names []string
	for _, kind := range figures.Kinds() {
		for _, fact := range kind.Facts {
			names = append(names, fact.Name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// isQuickFact keeps long searches out of a new line. The clock only chooses what to offer; it never decides a test.
func isQuickFact(t *testing.T, c frozenCase, name string) bool {
	const patience = 100 * time.Millisecond
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	figure, err := c.load(ctx)
	if err != nil {
		return false
	}
	_, err = figure.Fact(name)
	return err == nil
}
