package architecture_test

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

const checkedName = "bookfig/figures/internal/kind.Checked"

// span is a stretch of source.
type span struct{ from, to token.Pos }

func spanOf(n ast.Node) span { return span{n.Pos(), n.End()} }

func (s span) holds(at token.Pos) bool { return s.from <= at && at < s.to }

// mention is a place where a function is named.
type mention struct {
	at       token.Pos
	function *types.Func
}

// source is what the rule needs to know of one package.
type source struct {
	mentions []mention
	bodies   map[*types.Func]span
	// solves and checks are the two arguments of each call of kind.Checked.
	solves, checks []span
}

func readSource(p *packages.Package) source {
	s := source{bodies: map[*types.Func]span{}}
	named := func(id *ast.Ident) *types.Func {
		if function, ok := p.TypesInfo.ObjectOf(id).(*types.Func); ok {
			return function.Origin()
		}
		return nil
	}
	for _, file := range p.Syntax {
		for node := range ast.Preorder(file) {
			switch node := node.(type) {
			case *ast.FuncDecl:
				s.bodies[named(node.Name)] = spanOf(node)
			case *ast.Ident:
				if function := named(node); function != nil && p.TypesInfo.Uses[node] != nil {
					s.mentions = append(s.mentions, mention{node.Pos(), function})
				}
			case *ast.CallExpr:
				callee, ok := node.Fun.(*ast.SelectorExpr)
				if ok && named(callee.Sel) != nil && named(callee.Sel).FullName() == checkedName {
					s.solves = append(s.solves, spanOf(node.Args[0]))
					s.checks = append(s.checks, spanOf(node.Args[1]))
				}
			}
		}
	}
	return s
}

func inAny(spans []span, at token.Pos) bool {
	return slices.ContainsFunc(spans, func(s span) bool { return s.holds(at) })
}

// guarded returns the code that runs only within kind.Checked: its arguments, and the functions that only they reach.
func (s source) guarded() []span {
	spans := slices.Concat(s.solves, s.checks)
	for grown := true; grown; {
		grown = false
		for function, body := range s.bodies {
			escapes := func(m mention) bool { return m.function == function && !inAny(spans, m.at) && !body.holds(m.at) }
			if !function.Exported() && !slices.Contains(spans, body) && !slices.ContainsFunc(s.mentions, escapes) {
				spans = append(spans, body)
				grown = true
			}
		}
	}
	return spans
}

// reaches reports whether some code names a function of some sort, itself or through the package's functions.
func (s source) reaches(code span, wanted func(*types.Func) bool, seen map[*types.Func]bool) bool {
	for _, m := range s.mentions {
		if !code.holds(m.at) || seen[m.function] {
			continue
		}
		seen[m.function] = true
		body, ours := s.bodies[m.function]
		if wanted(m.function) || ours && s.reaches(body, wanted, seen) {
			return true
		}
	}
	return false
}

// isChecked reports whether a call of kind.Checked has a checker. What a solver found needs a solver's checker.
// What the kind only works out from a checked answer may have one of its own.
func (s source) isChecked(call int) bool {
	if s.reaches(s.checks[call], isChecker, map[*types.Func]bool{}) {
		return true
	}
	solves := func(f *types.Func) bool { return solverName(f) != "" && !slices.Contains(givesNoAnswer, solverName(f)) }
	checks := func(f *types.Func) bool { return strings.HasPrefix(f.Name(), "check") }
	return !s.reaches(s.solves[call], solves, map[*types.Func]bool{}) && s.reaches(s.checks[call], checks, map[*types.Func]bool{})
}

// isSolver reports whether an import path, or the full name of a function, is that of a solver or a checker.
func isSolver(path string) bool {
	name, ours := strings.CutPrefix(path, "bookfig/")
	return ours && (strings.HasPrefix(name, "solvers/") || strings.HasPrefix(name, "internal/graphcheck.") || ownSolver.MatchString(name))
}

// solverName returns "graph.Graph.Colour" for a function of a solver or its checker, and otherwise nothing.
func solverName(function *types.Func) string {
	name := strings.NewReplacer("(", "", ")", "", "*", "").Replace(function.FullName())
	if !isSolver(name) {
		return ""
	}
	return name[strings.LastIndex(name, "/")+1:]
}

// recounts is the package that checks the dissections' answers again, since their solvers' own checkers are private.
const recounts = "bookfig/figures/internal/kinds/internal/regions."

func isChecker(function *types.Func) bool {
	mayCheck := solverName(function) != "" || strings.HasPrefix(function.FullName(), recounts)
	return mayCheck && strings.HasPrefix(function.Name(), "Check")
}

func TestNoAnswerIsUsedUnchecked(t *testing.T) {
	loaded, err := packages.Load(&packages.Config{Mode: packages.LoadSyntax, Dir: root}, "./figures/internal/kinds/...")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatalf("the kinds do not load: %v", err)
	}
	exempt := slices.Concat(givesNoAnswer, checkedOnlyByTests)
	needed := map[string]bool{}
	for _, p := range loaded {
		if isSolver(p.PkgPath) {
			continue
		}
		s := readSource(p)
		guarded := s.guarded()
		for _, m := range s.mentions {
			name := solverName(m.function)
			if name == "" || isChecker(m.function) || inAny(guarded, m.at) {
				continue
			}
			needed[name] = true
			if !slices.Contains(exempt, name) {
				t.Errorf("%s: %s is used outside kind.Checked; if it is no answer, see exempt_test.go", p.Fset.Position(m.at), name)
			}
		}
		for call, check := range s.checks {
			if !s.isChecked(call) {
				t.Errorf("%s: this check calls no Check function of solvers/ or of the kind's internal/", p.Fset.Position(check.from))
			}
		}
	}
	for _, name := range exempt {
		if !needed[name] {
			t.Errorf("%s needs no exemption", name)
		}
	}
}
