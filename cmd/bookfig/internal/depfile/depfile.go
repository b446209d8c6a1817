// Package depfile tells make which files each figure was made from.
package depfile

import (
	"fmt"
	"path/filepath"
	"strings"
)

// Rule is one spec's part of a dependency file.
type Rule struct {
	Outputs, Inputs []string
	// Failed keeps the outputs out of date, however new they are, until the spec builds.
	Failed bool
}

const failedTarget = "bookfig-failed"

// Format returns the text of a dependency file. Each input also gets an
// empty rule, so that make rebuilds rather than stops when one is deleted.
func Format(rules []Rule) ([]byte, error) {
	var text, empty strings.Builder
	seen := map[string]bool{}
	for _, rule := range rules {
		targets, err := names(rule.Outputs, asTarget)
		if err != nil {
			return nil, err
		}
		needs, err := names(rule.Inputs, asPrerequisite)
		if err != nil {
			return nil, err
		}
		if rule.Failed {
			needs = append(needs, failedTarget)
		}
		fmt.Fprintf(&text, "%s: %s\n", strings.Join(targets, " "), strings.Join(needs, " "))
		for _, input := range rule.Inputs {
			if !seen[input] {
				seen[input] = true
				fmt.Fprintf(&empty, "%s:\n", asTarget(filepath.ToSlash(input)))
			}
		}
		if rule.Failed && !seen[failedTarget] {
			seen[failedTarget] = true
			fmt.Fprintf(&empty, "%s:\n", failedTarget)
		}
	}
	return []byte(text.String() + empty.String()), nil
}

// Make has no escape for "=", but it looks for one before it expands functions.
var escapes = []string{" ", `\ `, "#", `\#`, "$", "$$", ":", `\:`, "*", `\*`, "?", `\?`, "[", `\[`, "=", "$(strip =)"}

var (
	targetEscapes  = strings.NewReplacer(append([]string{"%", `\%`}, escapes...)...)
	asPrerequisite = strings.NewReplacer(append([]string{"|", `\|`}, escapes...)...).Replace
)

func asTarget(path string) string {
	name := targetEscapes.Replace(path)
	if strings.Contains(path, "%") {
		// A wildcard that finds its file loses the escape of "%". With a bare bracket it finds none, and is left as it is.
		return strings.ReplaceAll(name, `\[`, "[")
	}
	return name
}

func names(paths []string, escape func(string) string) ([]string, error) {
	escaped := make([]string, len(paths))
	for i, path := range paths {
		path = filepath.ToSlash(path)
		if at := strings.IndexAny(path, "\n\r\t\f\v;\\"); at >= 0 {
			return nil, fmt.Errorf("make cannot read the name %q because of its %q; rename the file", path, path[at])
		}
		escaped[i] = escape(path)
	}
	return escaped, nil
}
