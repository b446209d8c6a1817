// Package asking reads a question about a graph: its name, and then the vertices that it is about.
package asking

import (
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/edgelist"
	"bookfig/figures/internal/spec"
)

// Question is what to solve, and the vertices that it names.
type Question struct {
	Name string
	Ends []edgelist.Word
}

// Form is a question that may be asked.
type Form struct {
	// Example is its name, and then a name for each vertex that it takes.
	Example string
	// Needs is the fault if it has too few of those, or too many.
	Needs string
}

func (f Form) name() string { return strings.Fields(f.Example)[0] }

// Type reads any of some forms.
func Type(doc string, forms ...Form) spec.Type[Question] {
	schema := spec.Schema{Type: []string{"string"}}
	var names []string
	for _, form := range forms {
		schema.Examples = append(schema.Examples, form.Example)
		names = append(names, form.name())
	}
	return spec.Type[Question]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) (Question, error) {
		s := edgelist.NewScanner(n.Text, n.Pos)
		if !s.More() {
			return Question{}, n.Expected(doc).Hintf("name one thing to solve")
		}
		first, err := s.Word("")
		name := spec.Keyword(first.Text)
		// A name of two words may be written without its hyphen.
		if slices.ContainsFunc(names, func(known string) bool { return strings.HasPrefix(known, name+"-") }) && s.More() {
			second, _ := s.Word("")
			name += "-" + spec.Keyword(second.Text)
		}
		i := slices.Index(names, name)
		if i < 0 {
			return Question{Name: name}, n.Pos.Unknown("problem to solve", first.Text, names)
		}
		if err != nil {
			return Question{Name: name}, err
		}
		return forms[i].readEnds(s, n.Pos)
	}}
}

func (f Form) readEnds(s *edgelist.Scanner, at diag.Pos) (Question, error) {
	q, wanted := Question{Name: f.name()}, len(strings.Fields(f.Example))-1
	if wanted == 0 && s.More() {
		return q, s.Errorf("nothing may follow %s", q.Name).Hintf("write solve: %s", q.Name)
	}
	var err error
	for err == nil && len(q.Ends) <= wanted && s.More() {
		var end edgelist.Word
		end, err = s.Name()
		q.Ends = append(q.Ends, end)
	}
	if err != nil || len(q.Ends) != wanted {
		return q, at.Errorf("%s", f.Needs).Hintf("write solve: %s", f.Example)
	}
	return q, nil
}
