package manual_test

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"bookfig/figures"
)

func (m *manual) writeGallery() {
	p := m.page("gallery.md", "Gallery")
	p.add("Every spec under `specs/`, with its picture and caption. The [reference](reference/README.md) explains the keys.")
	p.add("%s", editionOfExamples)
	// The chapter that the others grew from comes first.
	folders := []string{"induction"}
	for _, s := range m.specs {
		if folder := path.Dir(s.name); folder != "." && !slices.Contains(folders, folder) {
			folders = append(folders, folder)
		}
	}
	var contents []string
	for _, folder := range folders {
		contents = append(contents, fmt.Sprintf("[%s](#%s)", folder, slug(folder)))
	}
	p.add("%s · [one of each kind](#one-of-each-kind)", strings.Join(contents, " · "))
	for _, folder := range folders {
		p.add("## %s", strings.ToUpper(folder[:1])+folder[1:])
		p.shippedIn(folder)
	}
	p.add("## One of each kind")
	p.shippedIn(".")
}

func (p page) shippedIn(folder string) {
	kinds := figures.Kinds()
	rank := func(s shipped) int {
		return slices.IndexFunc(kinds, func(k figures.Kind) bool { return k.Name == s.name })
	}
	byRank := func(a, b shipped) int { return cmp.Compare(rank(a), rank(b)) }
	for _, s := range slices.SortedStableFunc(slices.Values(p.m.specs), byRank) {
		if path.Dir(s.name) == folder {
			p.add("**[%s.yaml](../specs/%[1]s.yaml)**", s.name)
			p.example(s.source, s.picture)
		}
	}
}
