package manual_test

import (
	"fmt"
	"html"
	"path"
	"regexp"
	"slices"
	"strings"
)

// subject is a section of the gallery.
type subject struct {
	title string
	kinds []string
}

var subjects = []subject{
	{"Induction", []string{"plane", "triomino", "trapezium", "cake", "hanoi"}},
	{"Tilings", []string{"lear", "tiling"}},
	{"Games and puzzles", []string{"matchsticks", "coins", "crossing", "jugs"}},
	{"Graphs and trees", []string{"graph"}},
	{"Arrays", []string{"array"}},
	{"Boards", []string{"board"}},
	{"Sets, logic and automata", []string{"venn", "logic", "automaton"}},
	{"Counting, sums and plots", []string{"pascal", "powersum", "plot"}},
	{"Drawings and geometry", []string{"drawing"}},
}

func (m *manual) writeGallery() {
	p := m.page("gallery.md", "Gallery")
	p.add("Choose a picture to see its spec. These are all the specs under `specs/`;\n" +
		"the [reference](reference/README.md) explains the keys.")
	shown := 0
	for _, s := range subjects {
		var thumbnails []string
		for _, spec := range m.specsOf(s) {
			thumbnails = append(thumbnails, thumbnail(spec))
			shown++
		}
		p.add("**[%s](#%s)**\n\n%s", s.title, slug(s.title), strings.Join(thumbnails, "\n"))
	}
	if shown != len(m.specs) {
		m.t.Errorf("the gallery shows %d of %d specs; give every kind a subject", shown, len(m.specs))
	}
	p.add("%s", editionOfExamples)
	for _, s := range subjects {
		p.add("## %s", s.title)
		for _, spec := range m.specsOf(s) {
			p.add("### [%s](../specs/%[1]s.yaml)", spec.name)
			p.example(spec.source, spec.picture)
		}
	}
}

func thumbnail(spec shipped) string {
	const tallest, widest = 96, 200 // in pixels
	width := min(spec.pixels(), widest, int(tallest*spec.width/spec.height))
	const format = `<a href="#%s"><img src="%s" width="%d" alt="%s"></a>`
	return fmt.Sprintf(format, slug(spec.name), spec.picture.name, width, html.EscapeString(spec.name))
}

// specsOf lists a subject's specs kind by kind, the one that `bookfig new` prints first.
func (m *manual) specsOf(s subject) (specs []shipped) {
	for _, kind := range s.kinds {
		first := len(specs)
		for _, spec := range m.specs {
			switch {
			case spec.name == kind:
				specs = slices.Insert(specs, first, spec)
			case m.kindOf(spec) == kind:
				specs = append(specs, spec)
			}
		}
	}
	return specs
}

var (
	kindKey    = regexp.MustCompile(`\bkind: (\w+)`)
	extendsKey = regexp.MustCompile(`\bextends: (\S+)\.yaml`)
)

// kindOf returns the first kind that a spec names, or else that of the spec that it extends.
func (m *manual) kindOf(spec shipped) string {
	if found := kindKey.FindStringSubmatch(spec.source); found != nil {
		return found[1]
	}
	if found := extendsKey.FindStringSubmatch(spec.source); found != nil {
		base := path.Join(path.Dir(spec.name), found[1])
		if i := slices.IndexFunc(m.specs, func(s shipped) bool { return s.name == base }); i >= 0 {
			return m.kindOf(m.specs[i])
		}
	}
	return ""
}
