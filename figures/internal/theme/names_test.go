package theme

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// addBuiltIn adds a loud built-in style for the length of a test.
func addBuiltIn(t *testing.T, name string) {
	styles := builtIn()
	before, existed := styles[name]
	styles[name] = &look{colours: colours{fills: []swatch{black}, stroke: &grey}, width: answerLine, dash: dotted, bold: new(true)}
	t.Cleanup(func() {
		delete(styles, name)
		if existed {
			styles[name] = before
		}
	})
}

func TestALaterStyleNeverDisturbsAnAuthorsOwn(t *testing.T) {
	for _, edition := range []string{"1", "2"} {
		inked := func(name string) Style {
			theme := mustParse(t, "{edition: "+edition+", styles: {"+name+": {fill: 20%}}}")
			style := *theme.Style("mark", choose(t, theme, name))
			fills := []Fill{{Paint: style.Fills[0].Paint}}
			return Style{Fills: fills, Stroke: style.Stroke, Width: style.Width, Dash: style.Dash, Bold: style.Bold}
		}
		want := inked("mine")
		addBuiltIn(t, "current")
		later := slices.DeleteFunc(StyleNames(), func(name string) bool { return slices.Contains(firstStyles, name) })
		for _, name := range append(later, "currents", "curernt", "curent") {
			if got := inked(name); !reflect.DeepEqual(got, want) {
				t.Errorf("edition %s: the author's %s is %+v, want %+v", edition, name, got, want)
			}
		}
	}
}

func TestALaterStyleCanBeChosenAndRestyled(t *testing.T) {
	addBuiltIn(t, "current")
	plain := mustParse(t, "{}")
	if style := plain.Style("mark", choose(t, plain, "current")); style.Width != answerLine {
		t.Errorf("chosen by name, it is %+v", style)
	}
	if style := mustParse(t, "{styles: {current: {width: 1pt}}}").Style("current"); style.Width != 1 || !style.Bold {
		t.Errorf("restyled as a role, it is %+v", style)
	}
}

func TestTheFirstStylesAreAllStillBuiltIn(t *testing.T) {
	for _, name := range firstStyles {
		if builtIn()[name] == nil {
			t.Errorf("%s is gone", name)
		}
	}
}

// A profile's change to a later style would be taken for the author's own style of that name.
func TestShippedProfilesChangeOnlyTheFirstStyles(t *testing.T) {
	profiles, err := os.ReadDir("profiles")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range profiles {
		for name := range mustParse(t, "{profile: "+strings.TrimSuffix(file.Name(), ".yaml")+"}").authored {
			if !slices.Contains(firstStyles, name) {
				t.Errorf("%s changes %s", file.Name(), name)
			}
		}
	}
}
