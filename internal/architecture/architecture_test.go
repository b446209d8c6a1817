// Package architecture_test holds the rules of docs/architecture.md that a program can check.
package architecture_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"bookfig/internal/testing/testtool"
)

const root = "../.."

// mayImport lists, for each part of the module, the parts that it may import.
// The first row that matches a package is its own. "x/..." is x and all below it.
var mayImport = []struct {
	part    string
	imports []string
}{
	{"geometry", nil},
	{"internal/graphcheck", nil},
	{"solvers/...", []string{"geometry", "internal/graphcheck", "solvers/..."}},
	{"output/...", []string{"output", "output/internal/..."}},
	{"specs", nil},
	{"figures/internal/diag/...", []string{"figures/internal/diag"}},
	{"figures/internal/spec/...", []string{"figures/internal/spec/...", "figures/internal/diag", "figures/internal/expr", "geometry"}},
	{"figures/internal/files", []string{"figures/internal/spec/...", "figures/internal/diag"}},
	{"figures/internal/scene", []string{"figures/internal/diag", "geometry"}},
	{"figures/internal/diagram/placement/...", []string{"figures/internal/diagram/placement/...", "geometry"}},
	{"figures/internal/diagram/...", []string{"figures/internal/diagram/...", "figures/internal/scene", "geometry"}},
	{"figures/internal/lanes", []string{"figures/internal/scene", "geometry"}},
	{"figures/internal/outline", []string{"figures/internal/scene", "geometry"}},
	{"figures/internal/tokens", []string{"figures/internal/diag", "figures/internal/spec", "figures/internal/scene", "geometry"}},
	{"figures/internal/phrase", nil},
	{"figures/internal/language", []string{"figures/internal/diag", "figures/internal/spec", "figures/internal/phrase"}},
	{"figures/internal/setting", []string{"figures/internal/diag", "figures/internal/spec"}},
	{"figures/internal/steps", []string{"figures/internal/diag", "figures/internal/spec"}},
	{"figures/internal/expr", []string{"figures/internal/diag"}},
	{"figures/internal/kind", []string{
		"figures/internal/diag", "figures/internal/spec", "figures/internal/scene", "figures/internal/phrase", "geometry", "solvers",
	}},
	{"figures/internal/kinds", []string{"figures/internal/kind", "figures/internal/kinds/..."}},
	// A kind imports no other kind: what several share is under kinds/internal.
	{"figures/internal/kinds/...", []string{
		"figures/internal/kind", "figures/internal/kinds/internal/...",
		"figures/internal/diag", "figures/internal/spec", "figures/internal/scene", "figures/internal/phrase",
		"figures/internal/expr", "figures/internal/diagram/...", "figures/internal/lanes",
		"geometry", "solvers/...", "internal/graphcheck",
	}},
	{"figures/...", []string{"figures/internal/...", "internal/tex", "geometry", "solvers", "output"}},
	{"cmd/bookfig/internal/snippet", []string{"cmd/internal/display", "figures", "output", "output/svg", "internal/tex/..."}},
	{"cmd/internal/display", []string{"figures", "geometry", "output", "output/svg", "internal/tex/..."}},
	{"cmd/...", []string{"figures", "specs", "solvers", "geometry", "output/...", "cmd/..."}},
	{"internal/tex/...", []string{"internal/tex"}},
	{"bench/...", []string{"..."}},
	{"internal/...", []string{"..."}},
}

// forAnyone lists the small packages that any other may import. They import none of ours.
var forAnyone = []string{
	"internal/graphtrace", "internal/integer",
	"internal/adjacency", "internal/lazy", "internal/parallel", "internal/planarity", "internal/prose", "figures/internal/edition",
	"figures/internal/elementary", "internal/fontfiles",
}

// soleUser names the one package that may import each library.
var soleUser = map[string]string{
	"gopkg.in/yaml.v3":            "figures/internal/spec",
	"github.com/ajstarks/svgo":    "output/svg",
	"github.com/jung-kurt/gofpdf": "output/pdf",
	"github.com/srwiley/rasterx":  "output/png",
}

func within(name, part string) bool {
	stem, wide := strings.CutSuffix(part, "...")
	return name == part || wide && strings.HasPrefix(name+"/", stem)
}

// ownSolver matches a package in a kind's own internal folder, which holds its solvers. The compiler keeps other kinds out.
// It also matches the search that several of those solvers share.
var ownSolver = regexp.MustCompile(`^figures/internal/kinds/(\w+/internal/|internal/statespace\b)`)

func allowed(name, imported string) bool {
	switch {
	case ownSolver.MatchString(imported):
		return true
	case ownSolver.MatchString(name):
		return allowed("solvers", imported)
	case slices.Contains(forAnyone, name):
		return false
	case slices.Contains(forAnyone, imported):
		return true
	}
	for _, row := range mayImport {
		if within(name, row.part) {
			return slices.ContainsFunc(row.imports, func(part string) bool { return within(imported, part) })
		}
	}
	return false
}

func TestImportsFollowTheTable(t *testing.T) {
	listing := testtool.Run(t, root, "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...")
	used := map[string]bool{}
	for line := range strings.Lines(string(listing)) {
		words := strings.Fields(line)
		name := strings.TrimPrefix(words[0], "bookfig/")
		for _, imported := range words[1:] {
			if ours, ok := strings.CutPrefix(imported, "bookfig/"); ok && !allowed(name, ours) {
				t.Errorf("%s may not import %s", name, ours)
			}
			for library, user := range soleUser {
				if strings.HasPrefix(imported, library) {
					used[library] = true
					if name != user {
						t.Errorf("%s imports %s, which belongs to %s", name, library, user)
					}
				}
			}
		}
	}
	for library, user := range soleUser {
		if !used[library] {
			t.Errorf("%s does not import %s", user, library)
		}
	}
	if allowed("figures/internal/kinds", "figures/internal/theme") || allowed("solvers/tiling", "output") {
		t.Error("the table allows what it is there to forbid")
	}
}

func TestAKindsOwnSolverImportsAsAnySolverDoes(t *testing.T) {
	const (
		kind   = "figures/internal/kinds/sieve"
		solver = kind + "/internal/primes"
	)
	if !allowed(kind, solver) || !allowed(solver, "solvers") || allowed(solver, "figures/internal/scene") {
		t.Error("a kind must reach its solver, and the solver the budget but no picture")
	}
	if !isSolver("bookfig/"+solver) || isSolver("bookfig/"+kind) || isSolver("bookfig/figures/internal/kinds/internal/typist") {
		t.Error("only the solver's answers must go through kind.Checked")
	}
	const search = "figures/internal/kinds/internal/statespace"
	if !isSolver("bookfig/"+search+".Search") || !allowed(solver, search) || allowed(search, "figures/internal/scene") {
		t.Error("the shared search must count as a solver")
	}
}
