package acceptance

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"bookfig/output"
)

type element struct {
	XMLName    xml.Name
	Attributes []xml.Attr `xml:",any,attr"`
	Text       string     `xml:",chardata"`
	Children   []element  `xml:",any"`
}

func parseSVG(t *testing.T, file []byte) (root element) {
	t.Helper()
	if err := xml.Unmarshal(file, &root); err != nil {
		t.Fatal(err)
	}
	return root
}

func (e element) attribute(name string) string {
	for _, a := range e.Attributes {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// checkPlain allows only paths that state their own colours.
func checkPlain(t *testing.T, e element, filled bool) {
	filled = filled || e.attribute("fill") != ""
	switch name := e.XMLName.Local; {
	case !slices.Contains([]string{"title", "desc", "g", "path"}, name):
		t.Errorf("it has a <%s>", name)
	case name == "path" && !filled:
		t.Error("a path takes its fill from the page")
	}
	for _, a := range e.Attributes {
		name := a.Name.Local
		plain := slices.Contains([]string{"d", "fill", "fill-rule", "transform"}, name) || strings.HasPrefix(name, "stroke")
		if !plain || strings.Contains(a.Value, "url(") {
			t.Errorf("a <%s> has %s=%.40q", e.XMLName.Local, name, a.Value)
		}
	}
	for _, child := range e.Children {
		checkPlain(t, child, filled)
	}
}

var darkStyling = regexp.MustCompile(`<style>[^<]*</style>| class="[^"]*"`)

func TestSVGsStandOnTheirOwn(t *testing.T) {
	forEach(t, append(slices.Clip(shipped(t)), awkwardFigure(t)), func(t *testing.T, f figure) {
		for _, scheme := range []output.Scheme{output.Light, output.Dark} {
			root := parseSVG(t, f.svg(t, scheme))
			size := fmt.Sprintf("0 0 %s %s", root.attribute("width"), root.attribute("height"))
			bare := strings.ReplaceAll(size, "pt", "")
			if strings.Count(size, "pt") != 2 || root.attribute("viewBox") != bare || root.attribute("id") != "" {
				t.Errorf("the root has %v", root.Attributes)
			}
			if root.attribute("aria-label") != f.Drawing.Alt || root.Children[0].Text != f.Drawing.Alt {
				t.Errorf("it is named %q and titled %q", root.attribute("aria-label"), root.Children[0].Text)
			}
			for _, child := range root.Children {
				checkPlain(t, child, false)
			}
		}
		// Alike neighbours share a group, which their dark colours can split.
		paths := func(file []byte) []string { return paintedPaths(parseSVG(t, file), nil) }
		sanitised := darkStyling.ReplaceAll(f.svg(t, output.Auto), nil)
		if bytes.Contains(sanitised, []byte("<style")) || !slices.Equal(paths(sanitised), paths(f.svg(t, output.Light))) {
			t.Error("without its style rule, the auto scheme is not the light picture")
		}
	})
}

// paintedPaths lists each path's attributes, with those of its groups.
func paintedPaths(e element, inherited []xml.Attr) []string {
	attributes := slices.Concat(inherited, e.Attributes)
	if e.XMLName.Local == "path" {
		// A map prints in order, and a path's own value replaces its group's.
		values := map[string]string{}
		for _, a := range attributes {
			values[a.Name.Local] = a.Value
		}
		return []string{fmt.Sprint(values)}
	}
	var all []string
	for _, child := range e.Children {
		all = append(all, paintedPaths(child, attributes)...)
	}
	return all
}
