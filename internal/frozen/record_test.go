package frozen

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"bookfig/figures"
)

// entry is a case's line in the record.
type entry struct {
	name                    string
	picture, facts, anchors []field
}

// field is one NAME=VALUE of a line.
type field struct{ name, value string }

// missing is the value of a fact or a family of anchors that the figure has lost.
const missing = "(missing)"

func (e entry) String() string {
	words := []string{e.name}
	for i, section := range [][]field{e.picture, e.facts, e.anchors} {
		if i > 0 {
			words = append(words, "|")
		}
		for _, f := range section {
			words = append(words, f.name+"="+f.value)
		}
	}
	return strings.Join(words, " ")
}

// readRecord returns a record's lines by the names of their cases.
func readRecord(t *testing.T, file string) map[string]entry {
	t.Helper()
	record := map[string]entry{}
	for _, line := range readLines(t, file) {
		name, rest, _ := strings.Cut(line, " ")
		sections := strings.Split(rest, "|")
		if len(sections) != 3 {
			t.Fatalf("%s: expected three sections, divided by |: %s", file, line)
		}
		if _, repeated := record[name]; repeated {
			t.Fatalf("%s: %s has two lines", file, name)
		}
		record[name] = entry{name, parseFields(sections[0]), parseFields(sections[1]), parseFields(sections[2])}
	}
	return record
}

func parseFields(section string) []field {
	var fields []field
	for _, word := range strings.Fields(section) {
		name, value, _ := strings.Cut(word, "=")
		fields = append(fields, field{name, value})
	}
	return fields
}

// observe returns a figure's line, with the facts and families of anchors that a recorded one names.
func observe(figure *figures.Figure, picture *figures.Picture, recorded entry) entry {
	now := entry{name: recorded.name}
	now.picture = []field{
		{"drawing", drawingDigest(picture.Drawing)},
		{"words", wordsDigest(picture)},
		{"warnings", strconv.Itoa(len(picture.Warnings))},
	}
	for _, f := range recorded.facts {
		now.facts = append(now.facts, field{f.name, factValue(figure, f.name)})
	}
	families := anchorDigests(picture.Anchors)
	for _, f := range recorded.anchors {
		value := missing
		if family := families[f.name]; family != nil {
			value = family.String()
		}
		now.anchors = append(now.anchors, field{f.name, value})
	}
	return now
}

// legible matches the values that stand in a line as they are, but with commas for spaces.
var legible = regexp.MustCompile(`^[\w ./-]{0,20}$`)

func factValue(figure *figures.Figure, name string) string {
	fact, err := figure.Fact(name)
	if err != nil {
		return missing
	}
	value := fact.String()
	if legible.MatchString(value) {
		return strings.ReplaceAll(value, " ", ",")
	}
	var d digest
	d.text(value)
	return "#" + d.String()
}

// changes names what differs between a recorded line and the one observed from it.
func changes(recorded, now entry) []string {
	var changed []string
	compare := func(prefix string, before, after []field) {
		for i, f := range after {
			if i >= len(before) || before[i] != f {
				changed = append(changed, prefix+f.name)
			}
		}
	}
	compare("", recorded.picture, now.picture)
	compare("the fact ", recorded.facts, now.facts)
	compare("the anchors ", recorded.anchors, now.anchors)
	return changed
}
