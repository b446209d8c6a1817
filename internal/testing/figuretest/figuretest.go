// Package figuretest takes specs through the public API, for the tests of kinds.
package figuretest

import (
	"path/filepath"
	"strings"
	"testing"

	"bookfig/figures"
)

// Parse reads a spec.
func Parse(t *testing.T, source string) (*figures.Figure, error) {
	t.Helper()
	f, _, err := figures.Parse(t.Context(), filepath.Join(t.TempDir(), "f.yaml"), []byte(source), figures.Options{})
	return f, err
}

// Draw draws a spec that must be free of errors, and lists its anchors.
func Draw(t *testing.T, source string) *figures.Picture {
	t.Helper()
	f, err := Parse(t, source)
	if err != nil {
		t.Fatalf("%s: %v", source, err)
	}
	picture, err := f.Draw(figures.DrawOptions{ListAnchors: true})
	if err != nil {
		t.Fatalf("%s: %v", source, err)
	}
	return picture
}

// CheckPrintsCleanly wants no warning and alt text of a fit length, which it returns.
func CheckPrintsCleanly(t *testing.T, source string) string {
	t.Helper()
	picture := Draw(t, source)
	for _, warning := range picture.Warnings {
		t.Errorf("%s: %v", source, warning)
	}
	if words := len(strings.Fields(picture.Drawing.Alt)); words < 10 || words > 100 {
		t.Errorf("%s: the alt text has %d words", source, words)
	}
	return picture.Drawing.Alt
}

// CheckPrintsCleanlyWithoutTeX is CheckPrintsCleanly for each spec, and wants no TeX in the alt text.
func CheckPrintsCleanlyWithoutTeX(t *testing.T, sources ...string) {
	t.Helper()
	for _, source := range sources {
		if alt := CheckPrintsCleanly(t, source); strings.ContainsAny(alt, `\{}$^`) {
			t.Errorf("%s: the alt text is %q", source, alt)
		}
	}
}

// CheckFacts takes facts as "name=value; name=value".
func CheckFacts(t *testing.T, source, facts string) {
	t.Helper()
	f, err := Parse(t, source)
	if err != nil {
		t.Fatalf("%s: %v", source, err)
	}
	for pair := range strings.SplitSeq(facts, "; ") {
		name, want, _ := strings.Cut(pair, "=")
		if got, err := f.Fact(name); err != nil || got.String() != want {
			t.Errorf("%s: %s is %s, not %s (%v)", source, name, got, want, err)
		}
	}
}

// CheckFault wants an error that holds some words, and a hint unless it says what was expected.
func CheckFault(t *testing.T, source, want string) {
	t.Helper()
	f, err := Parse(t, source)
	if err == nil {
		_, err = f.Draw(figures.DrawOptions{})
	}
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%q: got %v, want %s", source, err, want)
	} else if figures.Errors(err)[0].Hint == "" && !strings.Contains(want, "expected") {
		t.Errorf("%q: %v has no hint", source, err)
	}
}

// CheckFitsTextWidth wants a figure no wider than the default text block.
func CheckFitsTextWidth(t *testing.T, source string) {
	t.Helper()
	const textWidth = 120 / 25.4 * 72
	if width := Draw(t, source).Drawing.Width; width > textWidth {
		t.Errorf("%s is %.0f pt wide", source, width)
	}
}

// CheckAltSays wants some words in the alt text.
func CheckAltSays(t *testing.T, source, want string) {
	t.Helper()
	if alt := Draw(t, source).Drawing.Alt; !strings.Contains(alt, want) {
		t.Errorf("%s: %q lacks %q", source, alt, want)
	}
}

// CheckKeepsSecret wants the answer in neither the alt text nor the description.
func CheckKeepsSecret(t *testing.T, source, answer string) {
	t.Helper()
	if d := Draw(t, source).Drawing; strings.Contains(d.Alt+d.Description, answer) {
		t.Errorf("%s gives its answer away: %q", source, d.Alt)
	}
}

// CheckAnchors puts a dot on each of some anchors, given as "disc 1, peg A". The spec is written in braces.
func CheckAnchors(t *testing.T, source, anchors string) {
	t.Helper()
	var marks []string
	for anchor := range strings.SplitSeq(anchors, ", ") {
		marks = append(marks, "{dot: "+anchor+"}")
	}
	Draw(t, strings.TrimSuffix(source, "}")+", annotate: ["+strings.Join(marks, ", ")+"]}")
}
