//go:build unix

package main

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// graphRow is a graph that bookfig and Graphviz each lay out from its bare edges.
type graphRow struct {
	name     string
	vertices int
	acyclic  bool
}

var graphRows = []graphRow{
	{"graph-10", 10, false},
	{"acyclic-10", 10, true},
	{"graph-300", 300, false},
	{"acyclic-300", 300, true},
}

func (g graphRow) title() string {
	if g.acyclic {
		return fmt.Sprintf("acyclic digraph, %d vertices", g.vertices)
	}
	return fmt.Sprintf("graph, %d vertices", g.vertices)
}

// edges returns a random tree and then other pairs, up to three edges for every two vertices.
// Vertices count from 1, and each edge has its lower end first, so as arrows they make no cycle.
func (g graphRow) edges() [][2]int {
	const seed = 1
	random := rand.New(rand.NewPCG(seed, 0))
	var edges [][2]int
	for v := 2; v <= g.vertices; v++ {
		edges = append(edges, [2]int{1 + random.IntN(v-1), v})
	}
	for len(edges) < 3*g.vertices/2 {
		edge := [2]int{1 + random.IntN(g.vertices), 1 + random.IntN(g.vertices)}
		if edge[0] < edge[1] && !slices.Contains(edges, edge) {
			edges = append(edges, edge)
		}
	}
	return edges
}

// written lists the edges with a sign between the ends of each.
func (g graphRow) written(sign string) string {
	var words []string
	for _, edge := range g.edges() {
		words = append(words, fmt.Sprintf("%d%s%d", edge[0], sign, edge[1]))
	}
	return strings.Join(words, " ")
}

func (g graphRow) spec() string {
	sign := "-"
	if g.acyclic {
		sign = "->"
	}
	return "kind: graph\nedition: 2\nnames: inside\nedges: " + g.written(sign) + "\n"
}

func (g graphRow) dot() string {
	if g.acyclic {
		return "digraph { " + g.written(" -> ") + " }\n"
	}
	return "graph { " + g.written(" -- ") + " }\n"
}

// enter writes the sources in home, and returns the race before it is run.
func (g graphRow) enter(l *lab, home string) (*race, error) {
	r := &race{row: &row{name: g.name, title: g.title(), limit: usualLimit}, formats: []string{"svg"}}
	r.figures = []figure{{spec: g.spec()}}
	r.entrants = []*entrant{l.ours(home, r)}
	for _, program := range []string{"dot", "neato"} {
		picture := program + ".svg"
		e := &entrant{
			name:     program,
			folders:  []string{home},
			files:    []string{filepath.Join(home, picture)},
			commands: [][]string{{program, "-Tsvg", "-o", picture, "graph.dot"}},
		}
		if _, err := exec.LookPath(program); err != nil {
			e.excuse = "no " + program
		}
		// neato would not make the arrows flow one way.
		if g.acyclic && program == "neato" {
			e.excuse = "not tried"
		}
		r.entrants = append(r.entrants, e)
	}
	if err := writeFile(filepath.Join(home, "specs", "0.yaml"), []byte(g.spec())); err != nil {
		return nil, err
	}
	return r, writeFile(filepath.Join(home, "graph.dot"), []byte(g.dot()))
}

// graphs returns the table of the chosen graphs, or nothing if there are none.
func (l *lab) graphs(ctx context.Context, only []string) (string, error) {
	var races []*race
	for _, g := range graphRows {
		if !slices.Contains(only, "graphs") && !slices.Contains(only, g.name) {
			continue
		}
		log.Println("timing", g.title())
		r, err := g.enter(l, filepath.Join(l.folder, g.name))
		if err == nil {
			err = l.runRace(ctx, r)
		}
		if err != nil {
			return "", err
		}
		races = append(races, r)
	}
	if races == nil {
		return "", nil
	}
	return speeds(races) + "\nVersion: " + version(ctx, "dot", "-V") + ".\n", nil
}
