package manual_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	link       = regexp.MustCompile(`\]\(([^)\s]+)\)|\b(?:src|href)="([^"]+)"`)
	inlineCode = regexp.MustCompile("`[^`\n]*`")
	heading    = regexp.MustCompile(`(?m)^#+ (.*)$`)
	linkTarget = regexp.MustCompile(`\]\([^)]*\)`)
	notInSlug  = regexp.MustCompile(`[^\pL\pN _-]`)
)

// slug is the name by which GitHub links to a heading.
func slug(title string) string {
	title = linkTarget.ReplaceAllString(title, "")
	return strings.ReplaceAll(notInSlug.ReplaceAllString(strings.ToLower(title), ""), " ", "-")
}

func checkLinks(t *testing.T) {
	withoutBlocks := func(path string) string { return fenced.ReplaceAllString(read(t, path), "") }
	hasHeading := func(file, fragment string) bool {
		headings := heading.FindAllStringSubmatch(withoutBlocks(file), -1)
		return slices.ContainsFunc(headings, func(h []string) bool { return slug(h[1]) == fragment })
	}
	for _, name := range pages(t) {
		path := filepath.Join(root, name)
		for _, found := range link.FindAllStringSubmatch(inlineCode.ReplaceAllString(withoutBlocks(path), ""), -1) {
			address := found[1] + found[2]
			if strings.Contains(address, ":") {
				continue
			}
			file, fragment, _ := strings.Cut(address, "#")
			target := path
			if file != "" {
				target = filepath.Join(filepath.Dir(path), file)
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s links to %s, which does not exist", name, address)
			} else if fragment != "" && !hasHeading(target, fragment) {
				t.Errorf("%s links to %s, which is no heading", name, address)
			}
		}
	}
}
