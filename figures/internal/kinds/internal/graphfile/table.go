package graphfile

import (
	"slices"
	"strings"
	"unicode"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/edgelist"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/kinds/internal/quantity"
	"bookfig/figures/internal/kinds/internal/spoken"
	"bookfig/figures/internal/spec"
	"bookfig/internal/lazy"
)

const (
	tableSeparators = "\t;|,"
	anySeparator    = tableSeparators + string(blanks)
)

func readTable(source *diag.Source) (Graph, error) {
	rows, err := splitRows(source, anySeparator)
	if err != nil {
		return Graph{}, err
	}
	return fromRows(rows)
}

// signedEdge is the start of a line such as a-b:3 or a -> b, but not of "Baden-Baden Ulm" or "a -1".
var signedEdge = lazy.Regexp(`^\S+\s+[-–—]+\s|->|<-|--|[→←↔]|^[^\s,;]+-[^\s,;]+(?:[\s,;]+[^\s,;]+-[^\s,;]+)*[\s,;]*$`)

// readList reads lines such as "a b 3", or else edges as the key edges has them.
func readList(source *diag.Source) (Graph, error) {
	var lines []*spec.Node
	signed := 0
	for c := startOf(source); c.rest() != "" && len(lines) <= mostRows; c.take(min(1, len(c.rest()))) {
		c.skipBlanks(blanks)
		isComment, start := c.startsComment(blanks, true), c.pos
		line, _, _ := strings.Cut(c.takeLine(), " #")
		if line == "" || isComment {
			continue
		}
		lines = append(lines, &spec.Node{Form: spec.Scalar, Text: line, Pos: start})
		if signedEdge().MatchString(line) {
			signed++
		}
	}
	if 2*signed <= len(lines) {
		return readPlainTable(source)
	}
	edges, err := edgelist.EdgesType().Parse(&spec.Node{Form: spec.List, Items: lines})
	return Graph{Edges: edges}, err
}

// readPlainTable reads a table from a file that may be any text. Errors show nothing of one in which most rows are no edge.
func readPlainTable(source *diag.Source) (Graph, error) {
	const mostInEdge = 3
	g, err := readTable(source)
	if err == nil {
		return g, nil
	}
	rows, _ := splitRows(source, anySeparator)
	others := 0
	for _, r := range rows {
		if len(r) < 2 || len(r) > mostInEdge {
			others++
		}
	}
	if 2*others >= len(rows) {
		return g, diag.InFile(source.Name).Errorf("this does not look like a list of edges").Hintf("write an edge on each line, like a b 3")
	}
	return g, err
}

// columns says where a table has each part of an edge. The weight's is −1 if it has none.
type columns struct {
	from, to, weight int
	// width is that of the header, or without one, of the columns that are read.
	width  int
	header row
}

// The words that head columns, in the languages of a theme.
var (
	fromWords = strings.Fields("source from src start origin tail parent von quelle de départ origine origen desde")
	toWords   = strings.Fields("target to dst dest destination end head child nach ziel à vers arrivée cible destino hasta")
	endWords  = strings.Fields("node vertex city town station place person name course prerequisite task " +
		"knoten stadt ort sommet ville nodo ciudad")
	// weightWords are in the order of preference.
	weightWords = strings.Fields("weight cost distance length capacity gewicht kosten entfernung distanz poids coût peso distancia " +
		"km miles time minutes value w label")
)

// headed returns the first column whose heading has one of some words, or −1.
func (r row) headed(words ...string) int {
	return slices.IndexFunc(r, func(cell diag.Text) bool {
		heading := strings.FieldsFunc(strings.ToLower(camelHump().ReplaceAllString(cell.Value, "$1 $2")), notLetter)
		return slices.ContainsFunc(heading, func(word string) bool { return slices.Contains(words, word) })
	})
}

var camelHump = lazy.Regexp(`(\p{Ll})(\p{Lu})`)

func notLetter(r rune) bool { return !unicode.IsLetter(r) }

func isQuantity(cell diag.Text) bool {
	_, err := quantity.Read(cell.Value)
	return err == nil
}

// firstFilled returns the first column that any row uses.
func firstFilled(rows []row) int {
	first := mostCells
	for _, r := range rows {
		first = min(first, slices.IndexFunc(r, func(cell diag.Text) bool { return cell.Value != "" }))
	}
	return first
}

// findColumns reads the header, if the first row is one. It is one if none of its cells is a vertex or weight
// in the rows below, and either its words say so, or it has text above a column of numbers.
func findColumns(rows []row) columns {
	const weightColumn = 2
	top, body := rows[0], rows[1:]
	left := firstFilled(rows)
	c := columns{from: left, to: left + 1, weight: left + weightColumn, width: left + weightColumn + 1}
	from, to := top.headed(fromWords...), top.headed(toWords...)
	named := from >= 0 && to >= 0 && from != to
	if named {
		c.from, c.to = from, to
	}
	recurs := func(r row) bool {
		ends := []string{r.cell(c.from).Value, r.cell(c.to).Value}
		shares := slices.Contains(ends, top.cell(c.from).Value) || slices.Contains(ends, top.cell(c.to).Value)
		return shares && !slices.EqualFunc(r, top, sameText)
	}
	overNumbers := func(column int) bool {
		isFilled := func(r row) bool { return r.cell(column).Value != "" }
		isText := func(r row) bool { return isFilled(r) && !isQuantity(r.cell(column)) }
		return isText(top) && slices.ContainsFunc(body, isFilled) && !slices.ContainsFunc(body, isText)
	}
	headsEnds := func(column int) bool { return row{top.cell(column)}.headed(endWords...) == 0 }
	looksLikeOne := (named || headsEnds(c.from) && headsEnds(c.to)) && !slices.ContainsFunc(top, isQuantity) ||
		overNumbers(c.weight) || overNumbers(c.from) && overNumbers(c.to)
	// Over a column of numbers, the word weight settles it.
	isCertain := overNumbers(c.weight) && top.headed(weightWords...) == c.weight
	if !isCertain && (!looksLikeOne || slices.ContainsFunc(body, recurs)) {
		return columns{from: left, to: left + 1, weight: left + weightColumn, width: c.width}
	}
	c.header, c.width = top, len(top)
	c.weight = c.findWeight(body)
	return c
}

func sameText(a, b diag.Text) bool { return a.Value == b.Value }

// findWeight returns the column that is headed as a weight, or else the only one that is not an end, or else −1.
func (c columns) findWeight(body []row) int {
	others := slices.Clone(c.header)
	others[c.from].Value, others[c.to].Value = "", ""
	for _, word := range weightWords {
		column := others.headed(word)
		if column >= 0 && slices.ContainsFunc(body, func(r row) bool { return r.cell(column).Value != "" }) {
			return column
		}
	}
	last := len(others) - 1
	if others.filled() == 1 && others[last].Value != "" && others.headed("id", "type") < 0 {
		return last
	}
	return -1
}

// withoutTitles drops the rows of one cell above a header, and those above or below edges that are prose.
func withoutTitles(rows []row) []row {
	first := slices.IndexFunc(rows, func(r row) bool { return r.filled() > 1 })
	if first < 0 {
		return rows
	}
	// A title may hold the separator, so a header is looked for in the first few rows.
	const mostAbove = 10
	for i := first + 1; i < min(len(rows), mostAbove); i++ {
		if isPlainHeader(rows[i]) && !isPlainHeader(rows[first]) && findColumns(rows[i:]).header != nil {
			first = i
			break
		}
	}
	isProse := func(r row) bool { return r.filled() == 1 && strings.Contains(r[len(r)-1].Value, " ") }
	if findColumns(rows[first:]).header != nil || !slices.ContainsFunc(rows[:first], func(r row) bool { return !isProse(r) }) {
		return rows[first:]
	}
	return rows
}

func isPlainHeader(r row) bool {
	return r.headed("source", "from") >= 0 && r.headed("target", "to") >= 0
}

func fromRows(rows []row) (Graph, error) {
	if len(rows) == 0 {
		return Graph{}, nil
	}
	if !slices.ContainsFunc(rows, func(r row) bool { return r.filled() > 1 }) {
		return Graph{}, diag.InFile(rows[0][0].Pos.Source.Name).Errorf("no line has the two ends of an edge").
			Hintf("write an edge on each line, like a,b,3")
	}
	rows = withoutTitles(rows)
	c := findColumns(rows)
	t := table{columns: c, seen: map[string]bool{}, spellings: map[string]string{}}
	for _, r := range rows {
		if slices.EqualFunc(r, c.header, sameText) {
			continue
		}
		if err := t.add(r); err != nil {
			return Graph{}, err
		}
	}
	t.Notes = append(t.Notes, c.notes()...)
	return t.Graph, nil
}

// table gathers a graph from rows.
type table struct {
	Graph
	columns
	seen  map[string]bool
	edges int
	// spellings has the first way in which each word was written, whatever its case.
	spellings map[string]string
}

func (t *table) add(r row) error {
	from, to, weight := r.cell(t.from), r.cell(t.to), r.cell(t.weight)
	switch {
	case len(r) > t.width:
		return r[t.width].Pos.Errorf("this row has more cells than a source, a target and a weight, or than its header").
			Hintf(`put a cell that holds the separator in double quotes, like "1,5", and name further columns in a header`)
	case len(t.seen) > edgelist.MaxVertices:
		return edgelist.TooManyVertices(from.Pos)
	case from.Value == "":
		return from.Pos.Errorf("this row has no source").Hintf("give each row both ends of its edge")
	case to.Value == "" && r.filled() > 1:
		return to.Pos.Errorf("this row has no target").Hintf("give each row both ends of its edge, and remove any row of totals")
	case len(r) == 1 && strings.ContainsAny(from.Value, anySeparator) && !t.seen[from.Value] && !endsInSeparator(from):
		return from.Pos.Errorf("%s is not an edge", diag.Quote(from.Value)).
			Hintf("part its ends as in the other rows; start a remark with #, and end a lone vertex with the separator")
	case to.Value == "":
		t.Edges = append(t.Edges, edgelist.Edge{From: t.vertex(from)})
		return nil
	case t.edges == edgelist.MaxEdges:
		return edgelist.TooManyEdges(from.Pos)
	}
	t.edges++
	label := edgelist.Whole(literal(weight.Value, unchanged), weight.Pos)
	t.Edges = append(t.Edges, edgelist.Pair(t.vertex(from), t.vertex(to), label))
	return nil
}

// endsInSeparator reports whether a cell's line does, as that of a lone vertex in a spreadsheet.
func endsInSeparator(cell diag.Text) bool {
	line := cell.Pos.SourceLine()
	return line != strings.TrimRight(line, tableSeparators)
}

func (t *table) vertex(cell diag.Text) edgelist.Word {
	name := edgelist.Whole(vertexName(cell.Value), cell.Pos)
	if !t.seen[name.Text] {
		t.seen[name.Text] = true
		t.noteSlip(name)
		if label := literal(cell.Value, unchanged); label != name.Text {
			t.Labels = append(t.Labels, edgelist.Entry[diag.Text]{Name: name, Value: diag.Text{Value: label, Pos: cell.Pos}})
		}
	}
	return name
}

// noteSlip tells of the first word that differs from an earlier one only in its case or a final stop.
func (t *table) noteSlip(name edgelist.Word) {
	const shortestWord = 3
	key := strings.ToLower(strings.TrimSuffix(name.Text, "."))
	first, known := t.spellings[key]
	switch {
	case !known:
		t.spellings[key] = name.Text
	case t.Notes == nil && naming.LongestWord(key) >= shortestWord:
		note := name.Pos().Errorf("%s and %s are two vertices", diag.Quote(first), diag.Quote(name.Text))
		t.Notes = append(t.Notes, note.Hintf("if they are one, write it in one way"))
	}
}

// notes names the columns that are not read.
func (c columns) notes() []*diag.Error {
	var unread []string
	for column, cell := range c.header {
		if cell.Value != "" && column != c.from && column != c.to && column != c.weight {
			unread = append(unread, diag.Quote(cell.Value))
		}
	}
	if unread == nil {
		return nil
	}
	note := c.header[0].Pos.Errorf("passed over in this file: the %s", nameColumns(unread))
	return []*diag.Error{note.Hintf("a table gives a source, a target, and the column headed weight or label")}
}

func nameColumns(headings []string) string {
	if len(headings) == 1 {
		return "column " + headings[0]
	}
	return "columns " + spoken.FirstFew(headings)
}
