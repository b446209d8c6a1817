package typeset

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"bookfig/internal/tex/textest"
)

func TestManualExamplesSet(t *testing.T) {
	page, err := os.ReadFile("../../../docs/text.md")
	if err != nil {
		t.Fatal(err)
	}
	const pairBody = `\langle #1, #2 \rangle`
	for _, family := range Families() {
		s := setter(t, Config{Family: family, Macros: map[string]string{"pair": pairBody}})
		examples := 0
		for _, match := range regexp.MustCompile("`([^`]+)`").FindAllStringSubmatch(string(page), -1) {
			if match[1] == "$" || match[1] == pairBody {
				continue
			}
			if box, err := s.Set(match[1], ten); err != nil || box.Ink == (Rect{}) {
				t.Errorf("%s in %s: ink %v, error %v", match[1], family, box.Ink, err)
			}
			examples++
		}
		if examples < 50 || !strings.Contains(string(page), "| "+family) {
			t.Errorf("found %d examples, or no row for %s", examples, family)
		}
	}
	if claim := fmt.Sprintf("the %d formulas", len(textest.Formulas())); !strings.Contains(string(page), claim) {
		t.Errorf("the manual should speak of %s", claim)
	}
}
