package manual_test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"bookfig/internal/testing/testtool"
)

var (
	fenced = regexp.MustCompile("(?ms)^```(\\w*)[^\n]*\n(.*?)^```$")
	// namesFile matches a first line such as "# figures/cake.yaml", "% book.tex" or "<!-- head.html -->".
	namesFile    = regexp.MustCompile(`\A(?:#|%|<!--) ([\w/-]+\.\w+)(?: -->)?\n`)
	hasKind      = regexp.MustCompile(`(?m)^(kind|extends|panels):|\bkind: `)
	showsPicture = regexp.MustCompile(`\A\s*!\[[^\]]+\]\(pictures/(examples/[\w-]+)\.svg\)`)
)

// pages lists the Markdown files, by their paths from the root.
func pages(t *testing.T) []string {
	names := []string{"README.md"}
	for _, name := range filesUnder(t, root, "docs") {
		if filepath.Ext(name) == ".md" {
			names = append(names, name)
		}
	}
	return names
}

// listing is a fenced block of a hand-written page.
type listing struct {
	place, language, text string
	// file is named by the block's first line, and picture by an image from pictures/examples right after the block.
	// Either may be empty.
	file, picture string
}

// listings returns a page's blocks, or none if the page is generated.
func listings(t *testing.T, page string) []listing {
	text := read(t, filepath.Join(root, page))
	if strings.HasPrefix(text, generatedNotice) {
		return nil
	}
	var found []listing
	for _, at := range fenced.FindAllStringSubmatchIndex(text, -1) {
		l := listing{
			place:    fmt.Sprintf("%s:%d", page, 1+strings.Count(text[:at[0]], "\n")),
			language: text[at[2]:at[3]],
			text:     text[at[4]:at[5]],
		}
		if named := namesFile.FindStringSubmatch(l.text); named != nil {
			l.file = named[1]
		}
		if shown := showsPicture.FindStringSubmatch(text[at[1]:]); shown != nil {
			l.picture = shown[1]
		}
		found = append(found, l)
	}
	return found
}

func (l listing) isSpec() bool { return l.language == "yaml" && hasKind.MatchString(l.text) }

// save writes a listing that names its file into a folder. It returns the path at which any listing is taken to be.
func (l listing) save(t *testing.T, folder string) string {
	if l.file == "" {
		return filepath.Join(folder, "example.yaml")
	}
	path := filepath.Join(folder, l.file)
	testtool.Write(t, path, []byte(l.text))
	return path
}
