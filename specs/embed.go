// Package specs carries the example of each kind inside the program.
package specs

import "embed"

//go:embed *.yaml
var examples embed.FS

// themeName is that of the folder's theme, which lies among the examples.
const themeName = "bookfig"

// Example returns a short, commented spec of a kind. It reports false if there is no such kind.
func Example(kind string) ([]byte, bool) {
	if kind == themeName {
		return nil, false
	}
	source, err := examples.ReadFile(kind + ".yaml")
	return source, err == nil
}
