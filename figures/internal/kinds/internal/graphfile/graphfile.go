// Package graphfile reads a graph from a file: Graphviz DOT, a spreadsheet's CSV or TSV, or a plain edge list.
package graphfile

import (
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/edgelist"
	"bookfig/internal/prose"
)

const (
	megabyte = 1 << 20
	// maxBytes leaves eighty bytes for each edge of the largest graph.
	maxBytes = 4 * megabyte
)

// Graph is what a file says.
type Graph struct {
	// Edges may have lone vertices among them. Their labels are ready to be set.
	Edges []edgelist.Edge
	// Labels has the text of each vertex that does not simply show its name.
	Labels []edgelist.Entry[diag.Text]
	// Flow is the way that the file wants its arrows to point: down, right, up, left, or "" if it does not say.
	Flow string
	// DOT says that the file is Graphviz's, and so expects names in rings and arrows that lead downwards.
	DOT bool
	// Notes tell what was passed over, or may not have been meant.
	Notes []*diag.Error
}

var (
	dotEndings   = []string{".dot", ".gv"}
	tableEndings = []string{".csv", ".tsv", ".tab"}
	listEndings  = []string{".txt", ".edges", ".edgelist", ".el"}
)

// Read reads the file that a key names. Since a spec can name any file, it opens only one that ends as a graph's does.
func Read(name diag.Text, open func(diag.Text) (*diag.Source, error)) (Graph, error) {
	ending := strings.ToLower(filepath.Ext(name.Value))
	if known := slices.Concat(dotEndings, tableEndings, listEndings); !slices.Contains(known, ending) {
		return Graph{}, name.Pos.Errorf("%s is not named as a file of edges", diag.Quote(name.Value)).
			Hintf("save a spreadsheet as CSV; the name must end in %s", prose.List(known, "or"))
	}
	source, err := open(name)
	if err != nil {
		return Graph{}, err
	}
	if len(source.Text) > maxBytes {
		return Graph{}, name.Pos.Errorf("%s is too large: the limit is %d MB", source.Name, maxBytes/megabyte).
			Hintf("draw a part of the graph")
	}
	var g Graph
	switch {
	case slices.Contains(dotEndings, ending) || startsAsDOT(source):
		g, err = readDOT(source)
	case slices.Contains(tableEndings, ending):
		g, err = readTable(source)
	default:
		g, err = readList(source)
	}
	if err == nil && len(g.Edges) == 0 {
		err = name.Pos.Errorf("%s has no edges or vertices", source.Name).Hintf("write an edge on each line, like a,b,3")
	}
	return g, err
}

// cursor finds the places of bytes in a file, taken in order.
type cursor struct {
	offset int
	pos    diag.Pos
}

func startOf(source *diag.Source) cursor {
	return cursor{pos: diag.Pos{Source: source, Line: 1, Column: 1}}
}

func (c *cursor) rest() string { return c.pos.Source.Text[c.offset:] }

// take moves on by some bytes, and returns them.
func (c *cursor) take(size int) string {
	text := c.rest()[:size]
	c.offset += size
	lastBreak := strings.LastIndexByte(text, '\n')
	if lastBreak >= 0 {
		c.pos.Line += strings.Count(text, "\n")
		c.pos.Column = 1
	}
	c.pos.Column += utf8.RuneCountInString(text[lastBreak+1:])
	return text
}

// takeLine moves to the end of the line.
func (c *cursor) takeLine() string {
	line, _, _ := strings.Cut(c.rest(), "\n")
	return c.take(len(line))
}
