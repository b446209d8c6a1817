package depfile

import (
	"maps"
	"strings"

	"bookfig/internal/lazy"
)

// namePattern is a file's name as Format escapes it.
const namePattern = `(?:\\.|\$\$|\$\(strip =\)|[^\\\s:#$=;])+`

var (
	oneName        = lazy.Regexp(namePattern)
	ruleLine       = lazy.Regexp(`\A(` + namePattern + `(?: ` + namePattern + `)*):((?: ` + namePattern + `)*| )\z`)
	escapeSequence = lazy.Regexp(`\\(.)|\$(\$)|\$\(strip (=)\)`)
)

// Outputs returns the outputs that a dependency file names. It reports false unless the text has the
// shape that Format gives it: rules without recipes, and an empty rule for each input and for nothing else.
func Outputs(text []byte) ([]string, bool) {
	var outputs []string
	inputs := map[string]bool{}
	empty := map[string]bool{}
	for line := range strings.Lines(string(text)) {
		line = strings.TrimRight(line, "\r\n")
		rule := ruleLine().FindStringSubmatch(line)
		switch {
		case line == "":
		case rule == nil:
			return nil, false
		case rule[2] == "":
			addNames(empty, rule[1])
		default:
			outputs = append(outputs, namesIn(rule[1])...)
			addNames(inputs, rule[2])
		}
	}
	return outputs, len(outputs) > 0 && maps.Equal(inputs, empty)
}

func addNames(set map[string]bool, list string) {
	for _, name := range namesIn(list) {
		set[name] = true
	}
}

func namesIn(list string) []string {
	found := oneName().FindAllString(list, -1)
	for i, name := range found {
		found[i] = escapeSequence().ReplaceAllString(name, "$1$2$3")
	}
	return found
}
