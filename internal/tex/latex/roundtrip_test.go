package latex

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"bookfig/internal/tex"
	"bookfig/internal/tex/textest"
)

// unguard takes out what is written only for LaTeX's sake, which the parser does not read.
var unguard = strings.NewReplacer(
	` \protect\newline{}`, `\\`, `\protect`, "", `\relax`, "", rule, `\hline `, `\ensuremath{\surd}`, "√",
	`\normalcolor`, `\color{ink}`,
	`\textless{}`, "<", `\textgreater{}`, ">", `\textbar{}`, "|", `\textasciicircum{}`, "^",
)

var matrixColumns = regexp.MustCompile(`\\value\{MaxMatrixCols\}=\d+`)

// again writes a tree and parses what was written.
func again(t *testing.T, list tex.List) (tex.List, string) {
	t.Helper()
	written := unguard.Replace(new(Writer).list(list, tex.Normal))
	written = matrixColumns.ReplaceAllString(written, "")
	list, err := tex.ParseFormula(written)
	if err != nil && strings.Contains(err.Message, "nested more than") {
		t.Skip("the braces that were added go past the parser's limit")
	}
	if err != nil {
		t.Fatalf("%q does not parse: %s", written, err.Message)
	}
	return list, written
}

// outline prints a tree without what says only how it was typed: offsets, calls, and braces that change nothing.
func outline(v reflect.Value) string {
	if !v.IsValid() {
		return "[]"
	}
	if list, ok := v.Interface().(tex.List); ok {
		list = slices.DeleteFunc(slices.Clone(list), isNothing)
		if len(list) == 1 && list[0].Class == tex.Ordinary && list[0].Sub == nil && list[0].Sup == nil {
			if group, ok := list[0].Nucleus.(tex.List); ok {
				return outline(reflect.ValueOf(group))
			}
		}
		if v.Kind() == reflect.Slice {
			v = reflect.ValueOf(list)
		}
	}
	var parts []string
	switch v.Kind() {
	case reflect.Interface, reflect.Pointer:
		return outline(v.Elem())
	case reflect.Slice:
		for i := range v.Len() {
			parts = append(parts, outline(v.Index(i)))
		}
		return fmt.Sprint(parts)
	case reflect.Struct:
		for i := range v.NumField() {
			if name := v.Type().Field(i).Name; name != "At" && name != "Call" {
				parts = append(parts, outline(v.Field(i)))
			}
		}
		return v.Type().Name() + fmt.Sprint(parts)
	}
	return fmt.Sprint(v.Interface())
}

// isNothing finds the empty atom that starts the right side of an aligned row.
func isNothing(a tex.Atom) bool { return a.Nucleus == nil && a.Sub == nil && a.Sup == nil }

func checkSameTree(t *testing.T, source string, list tex.List) {
	t.Helper()
	second, written := again(t, list)
	if outline(reflect.ValueOf(list)) != outline(reflect.ValueOf(second)) {
		t.Errorf("%q was written as %q, which has another tree", source, written)
	}
}

func parse(t *testing.T, source string) tex.List {
	t.Helper()
	list, err := tex.ParseFormula(source)
	if err != nil {
		t.Fatalf("%s: %s", source, err.Message)
	}
	return list
}

func TestWritingKeepsTheTree(t *testing.T) {
	for _, source := range slices.Concat(textest.Formulas(), textest.Awkward(), textest.Commands(), textest.Characters()) {
		checkSameTree(t, source, parse(t, source))
	}
}

// mayBeRespelt finds what LaTeX may have no exact form of: characters beyond printable ASCII, accents
// and quotes in text, a display inside text, a gap in mu between rows, and a + whose left side \over takes.
var mayBeRespelt = regexp.MustCompile(`[^ -~]|"|\\['^~=.uvrHc` + "`" + `]\W|\\['^~=.` + "`" + `]|\$\$|\\\[|m *u *\]|&.*\\(over|choose)\b`)

// inText finds a command of text, which becomes its character, and namedColour one that only a theme can resolve.
var (
	inText      = regexp.MustCompile(`(?s)\\(text[a-z]*|mbox|fbox|emph|[lcr]lap) *\{[^$]*\\[a-zA-Z]`)
	namedColour = regexp.MustCompile(`color *(\{|\[[^R])`)
)

// checkRoundTrip checks that a formula keeps its tree, or does so from the second writing if it may be respelt.
func checkRoundTrip(t *testing.T, source string) {
	t.Helper()
	list, err := tex.ParseFormula(source)
	if err != nil {
		return
	}
	if mayBeRespelt.MatchString(source) || inText.MatchString(source) || namedColour.MatchString(source) {
		list, _ = again(t, list)
	}
	checkSameTree(t, source, list)
}

func TestRandomFormulasKeepTheirTrees(t *testing.T) {
	ascii := strings.NewReplacer("é", "e", "⟺", `\iff `, "\u0304", "")
	for _, source := range textest.Random(3000) {
		checkRoundTrip(t, source)
		checkRoundTrip(t, ascii.Replace(source))
	}
}

func FuzzRoundTrip(f *testing.F) {
	for _, source := range slices.Concat(textest.Formulas(), textest.Awkward(), textest.Respelt()) {
		f.Add(source)
	}
	f.Fuzz(checkRoundTrip)
}
