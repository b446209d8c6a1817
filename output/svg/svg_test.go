package svg_test

import (
	"bytes"
	"compress/gzip"
	"encoding/xml"
	"image/color"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"bookfig/internal/testing/raster"
	"bookfig/internal/testing/testtool"
	"bookfig/output"
	"bookfig/output/internal/sample"
	"bookfig/output/svg"
)

const awkward = "</svg> <b>&amp; \"q\" *a* _b_ `c` $x$ [d](e) -- \\n\n\n    # \U0001D465"

func write(t *testing.T, d *output.Drawing) string {
	t.Helper()
	var b strings.Builder
	if err := svg.Write(&b, d); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

type root struct {
	Width   string `xml:"width,attr"`
	Height  string `xml:"height,attr"`
	ViewBox string `xml:"viewBox,attr"`
	Role    string `xml:"role,attr"`
	Label   string `xml:"aria-label,attr"`
	Title   string `xml:"title"`
	Desc    string `xml:"desc"`
}

func TestRootHasSizeNameAndDescription(t *testing.T) {
	d := sample.Page()
	d.Alt, d.Description = awkward, "bell\a null\x00 stray\xff"
	var got root
	if err := xml.Unmarshal([]byte(write(t, d)), &got); err != nil {
		t.Fatal(err)
	}
	want := root{"200.37pt", "130.62pt", "0 0 200.37 130.62", "img", awkward, awkward, "bell\uFFFD null\uFFFD stray\uFFFD"}
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNothingClashesWhenInlined(t *testing.T) {
	banned := regexp.MustCompile(`<\?|<!|\bid=|class=|href|<(style|text|use|script|defs|foreignObject)|\n\n`)
	for _, scheme := range []output.Scheme{output.Light, output.Dark} {
		d := sample.Everything(sample.Blue)
		d.Scheme = scheme
		if found := banned.FindString(write(t, d)); found != "" {
			t.Errorf("scheme %d has %q", scheme, found)
		}
	}
}

func TestAutoIsLightWithoutItsStyle(t *testing.T) {
	d := sample.Everything(sample.Blue)
	light := write(t, d)
	d.Scheme = output.Auto
	stripped := regexp.MustCompile(`<style>.*</style>| class="[^"]*"`).ReplaceAllString(write(t, d), "")
	if stripped != light {
		t.Errorf("got\n%.900s\nwant\n%.900s", stripped, light)
	}
}

func TestSurvivesMarkdown(t *testing.T) {
	d := sample.Everything(sample.Blue)
	d.Alt = awkward
	d.Description = "A *long* account"
	d.Scheme = output.Auto
	file, dir := write(t, d), t.TempDir()
	testtool.Write(t, filepath.Join(dir, "page.md"), []byte("Before\n\n"+file+"\nAfter\n"))
	for _, dialect := range []string{"markdown", "gfm"} {
		html := testtool.Run(t, dir, "pandoc", "--from", dialect, "page.md")
		inlined := regexp.MustCompile(`(?s)<svg.*</svg>`).Find(html)
		var got root
		if err := xml.Unmarshal(inlined, &got); err != nil || got.Desc != d.Description || bytes.Contains(inlined, []byte("<p>")) {
			t.Fatalf("%s: error %v in %.900s", dialect, err, inlined)
		}
		if err := raster.Compare(raster.SVG(t, inlined, 96, color.White), raster.SVG(t, []byte(file), 96, color.White)); err != nil {
			t.Errorf("%s: %v", dialect, err)
		}
	}
}

func TestLabelsShareAPathAndGzipWell(t *testing.T) {
	d := sample.Page()
	const labels = 500
	for i := range labels {
		glyphs := sample.Text(sample.Roman, "8", float64(i%23)*7.31, float64(i/23)*5.77, 9)
		d.Items = append(d.Items, output.Item{Glyphs: glyphs, Fill: &sample.Ink})
	}
	file := write(t, d)
	var zipped bytes.Buffer
	z := gzip.NewWriter(&zipped)
	_, _ = z.Write([]byte(file))
	z.Close()
	if paths := strings.Count(file, "<path"); paths != 1 || zipped.Len() > 8*labels {
		t.Errorf("%d labels took %d paths and %d bytes gzipped", labels, paths, zipped.Len())
	}
}

func TestNoAttributeIsTooLongForLibxml(t *testing.T) {
	file := write(t, sample.Page(output.Item{Path: sample.Frames(300, 4, 0.1), Fill: &sample.Ink}))
	for line := range strings.Lines(file) {
		if len(line) > len(file)/10 {
			t.Fatalf("one element has %d of the file's %d bytes", len(line), len(file))
		}
	}
}
