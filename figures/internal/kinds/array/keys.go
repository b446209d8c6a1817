package array

import (
	"slices"
	"strings"
	"unicode"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/array/internal/sorting"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/kinds/internal/table"
	"bookfig/figures/internal/spec"
)

func valuesType() spec.Type[[][]diag.Text] {
	const doc = "a row such as [5, 2, 4] or 5 2 4, or a list of rows"
	schema := spec.Schema{Type: []string{"array", "string", "number"}}
	return spec.Type[[][]diag.Text]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) ([][]diag.Text, error) {
		if n.Form == spec.Map || n.Form == spec.Null {
			return nil, n.Expected(doc).Hintf("write it like [5, 2, 4]")
		}
		if rows := matchingRows(n); rows != nil {
			return rows, nil
		}
		rows, err := table.ReadRows(spelt(n), maxValues)
		if err != nil {
			return nil, err
		}
		if len(rows) == 0 || slices.ContainsFunc(rows, func(row []diag.Text) bool { return len(row) == 0 }) {
			return nil, n.Pos.Errorf("a row of the array has no cells").Hintf("give it a value, or . for a blank cell")
		}
		return rows, nil
	}}
}

// spelt parts the letters of a lone word.
func spelt(n *spec.Node) *spec.Node {
	notLetter := func(r rune) bool { return !unicode.IsLetter(r) }
	if n.Form != spec.Scalar || n.Commented || strings.ContainsFunc(n.Text, notLetter) {
		return n
	}
	return n.Word(strings.Join(strings.Split(n.Text, ""), " "))
}

// matchingRows reads items or lines that are rows of one length, as in [WORD, 3 1 4 1]. It returns nil for any others.
func matchingRows(n *spec.Node) (rows [][]diag.Text) {
	// Shorter items may be single values, such as `a + b`, and so may those with longer words.
	const leastCells, longestWord = 4, 2
	lines := n.Items
	if n.Form == spec.Scalar {
		lines = n.Lines()
	}
	isSpaced := func(line *spec.Node) bool {
		isFormula := strings.ContainsAny(line.Text, "+=<>")
		return len(strings.Fields(line.Text)) >= leastCells && !isFormula && naming.LongestWord(line.Text) <= longestWord
	}
	if len(lines) < 2 || !slices.ContainsFunc(lines, isSpaced) {
		return nil
	}
	for _, line := range lines {
		if line.Form != spec.Scalar || line.Commented {
			return nil
		}
		read, err := table.ReadRows(spelt(line), maxValues/len(lines))
		if err != nil || len(read) != 1 || len(read[0]) < leastCells || rows != nil && len(read[0]) != len(rows[0]) {
			return nil
		}
		rows = append(rows, read[0])
	}
	return rows
}

// cellOf sets a value. A lone letter is a character, and stays upright; one with a subscript is maths.
func cellOf(value diag.Text) table.Cell {
	switch {
	case naming.IsEllipsis(value.Value):
		value.Value = `$\cdots$`
	case strings.ContainsAny(value.Value, "_^"):
		return table.Name(value)
	}
	return table.Entry(value)
}

// pointer is a name for an index.
type pointer struct {
	name  diag.Text
	index int
	pos   diag.Pos
	// shown is drawn, and name is the anchor's. They differ in a translation.
	shown diag.Text
}

func pointersType() spec.Type[[]pointer] {
	const doc = "names with their indices, like {i: 2, j: 5}"
	index := spec.Int(-maxValues, 2*maxValues)
	schema := spec.Schema{Type: []string{"object"}, Others: &index.Schema}
	return spec.Type[[]pointer]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) (pointers []pointer, err error) {
		if n.Form != spec.Map {
			return nil, n.Expected("names with their indices").Hintf("write it like {i: 2, j: 5}")
		}
		if len(n.Entries) > maxPointers {
			return nil, n.Pos.Errorf("too many pointers: the limit is %d", maxPointers).Hintf("name the columns with `headings`")
		}
		for _, e := range n.Entries {
			at, err := index.Parse(e.Value)
			if err != nil {
				return nil, e.Value.Pos.Place(err)
			}
			name := diag.Text{Value: naming.SingleSpaced(e.Name), Pos: e.Pos}
			pointers = append(pointers, pointer{name: name, shown: name, index: at, pos: e.Value.Pos})
		}
		return pointers, nil
	}}
}

// task is the key `solve`: a method of sorting, or a search for a value.
type task struct {
	method   sorting.Method
	isSearch bool
	wanted   diag.Text
}

const binarySearch = "binary-search"

// sortNames is in the order of sorting.Method.
var sortNames = []string{"insertion-sort", "selection-sort", "bubble-sort", "merge-sort", "quicksort"}

func taskType() spec.Type[task] {
	doc := strings.Join(sortNames, ", ") + " or " + binarySearch + " VALUE"
	schema := spec.Schema{Type: []string{"string"}, Examples: append(slices.Clone(sortNames), binarySearch+" 7")}
	return spec.Type[task]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) (task, error) {
		if n.Form != spec.Scalar || strings.TrimSpace(n.Text) == "" {
			return task{}, n.Expected(doc).Hintf("write it like `solve: merge-sort` or `solve: binary-search 7`")
		}
		return readTask(n)
	}}
}

func readTask(n *spec.Node) (task, error) {
	joined := func(name string) string { return strings.NewReplacer("-", "", " ", "").Replace(spec.Keyword(name)) }
	for method, name := range sortNames {
		if joined(n.Text) == joined(name) || joined(n.Text)+"sort" == joined(name) {
			return task{method: sorting.Method(method)}, nil
		}
	}
	words := strings.Fields(n.Text)
	for count := 1; count <= min(len(words), 2); count++ {
		if joined(strings.Join(words[:count], "")) != joined(binarySearch) {
			continue
		}
		wanted := words[count:]
		if len(wanted) > 1 && wanted[0] == "for" {
			wanted = wanted[1:]
		}
		if len(wanted) == 0 {
			return task{}, n.Pos.Errorf("this search does not say what to look for").Hintf("write it like `solve: binary-search 7`")
		}
		return task{isSearch: true, wanted: diag.Text{Value: strings.Join(wanted, " "), Pos: n.Pos}}, nil
	}
	return task{}, n.Pos.Unknown("algorithm", n.Text, append(slices.Clone(sortNames), binarySearch))
}
