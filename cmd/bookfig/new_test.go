package main

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"

	"bookfig/figures"
)

func TestWhatIsNewIsInTheLatestEdition(t *testing.T) {
	stated := regexp.MustCompile(`(?m)^edition: (\d+)`)
	sources := map[string]string{"the starter's theme": starterTheme}
	for _, kind := range figures.Kinds() {
		sources["a new "+kind.Name] = newSpec(kind, schemaFile)
	}
	for name, source := range sources {
		found := stated.FindStringSubmatch(source)
		if found == nil {
			t.Errorf("%s names no edition", name)
			continue
		}
		edition, _ := strconv.Atoi(found[1])
		later := fmt.Appendf(nil, "{kind: cake, points: 1, edition: %d}", edition+1)
		if _, _, err := figures.Parse(t.Context(), filepath.Join(t.TempDir(), "later.yaml"), later, figures.Options{}); err == nil {
			t.Errorf("%s is in edition %d, but there is a later one", name, edition)
		}
	}
}

func TestEveryNewSpecBuildsAndNamesAllItsKeys(t *testing.T) {
	for _, kind := range figures.Kinds() {
		source := newSpec(kind, schemaFile)
		for _, key := range kind.Keys {
			if !regexp.MustCompile(`(?m)^(#   )?` + key.Name + `[: ]`).MatchString(source) {
				t.Errorf("a new %s does not name the key %s", kind.Name, key.Name)
			}
		}
		figure, _, err := figures.Parse(t.Context(), filepath.Join(t.TempDir(), "new.yaml"), []byte(source), figures.Options{})
		if err == nil {
			_, err = figure.Draw(figures.DrawOptions{})
		}
		if err != nil {
			t.Errorf("a new %s: %v", kind.Name, err)
		}
	}
}
