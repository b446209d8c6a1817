package logic

import (
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/expr"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/spec"
)

func (l *figure) formulasType(most int) spec.Type[[]*expr.Node] {
	const doc = "a formula such as p and not q -> r, or a list of them"
	schema := spec.Schema{Type: []string{"string", "array", "boolean", "integer"}}
	return spec.Type[[]*expr.Node]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) (formulas []*expr.Node, err error) {
		items := n.AsList()
		if len(items) == 0 {
			return nil, n.Pos.Errorf("this list has no formula").Hintf("write it like [p -> q, not p or q]")
		}
		if len(items) > most {
			return nil, items[most].Pos.Errorf("too many formulas: the limit is %d", most).Hintf("share them among several figures")
		}
		for _, item := range items {
			if item.Form != spec.Scalar || item.Commented {
				return nil, item.Expected(doc).Hintf("put a formula in single quotes if it starts with a sign or a square bracket")
			}
			formula, err := l.parse(item.Placed())
			if err != nil {
				return nil, err
			}
			formulas = append(formulas, formula.Bare())
		}
		return formulas, nil
	}}
}

// parse reads a formula in the figure's notation. If it is in the other, the error says just what to write.
func (l *figure) parse(text diag.Text) (*expr.Node, error) {
	if l.notation.Value == algebra {
		return expr.Algebra().Parse(text)
	}
	formula, err := expr.Logic().Parse(text)
	if err == nil {
		return formula, nil
	}
	words, isSpelt := expr.FromAlgebra(text.Value)
	if words == "" {
		return nil, err
	}
	fault := text.Pos.Errorf("this formula has the signs of Boolean algebra")
	if isSpelt {
		return nil, fault.Hintf("add `notation: algebra`, or write %s", words)
	}
	return nil, fault.Hintf("write %s", words)
}

// working is the key `subformulas`: every one, or else those listed.
type working struct {
	every  bool
	listed []*expr.Node
}

func (l *figure) workingType() spec.Type[working] {
	list := l.formulasType(maxSubformulas)
	return spec.Type[working]{Doc: "all, none or a list of formulas", Schema: list.Schema, Parse: func(n *spec.Node) (working, error) {
		switch spec.Keyword(n.Text) {
		case all, "true":
			return working{every: true}, nil
		case none, "false":
			return working{}, nil
		}
		listed, err := list.Parse(n)
		return working{listed: listed}, err
	}}
}

func variablesType() spec.Type[[]diag.Text] {
	const doc = "names, like a b c or x_1..x_4"
	schema := spec.Schema{Type: []string{"string", "array"}}
	return spec.Type[[]diag.Text]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) ([]diag.Text, error) {
		var words []*spec.Node
		for _, item := range n.AsList() {
			if item.Form != spec.Scalar {
				return nil, item.Expected(doc)
			}
			words = append(words, naming.SplitWords(item, " ,\t\n")...)
		}
		if len(words) == 0 {
			return nil, n.Pos.Errorf("this names no variable").Hintf("write it like a b c")
		}
		return readVariables(words)
	}}
}

func readVariables(words []*spec.Node) (variables []diag.Text, err error) {
	list := naming.List{Place: func(i int) diag.Pos { return words[i].Pos }, Most: maxRows}
	for _, word := range words {
		list.Texts = append(list.Texts, strings.Trim(word.Text, "$"))
	}
	items, err := list.Expand()
	if err != nil {
		return nil, err
	}
	for _, item := range items {
		at := words[item.From].Pos
		if expr.Logic().Word(item.Name) != expr.Name {
			return nil, at.Errorf("%s cannot name a variable", diag.Quote(item.Name)).
				Hintf("a name is a letter and then any letters, digits and _, and is no connective")
		}
		variables = append(variables, diag.Text{Value: item.Name, Pos: at})
	}
	return variables, nil
}
