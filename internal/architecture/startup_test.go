package architecture_test

import (
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"regexp"
	"strings"
	"testing"

	"bookfig/internal/testing/testtool"
)

// callsAtStart visits the calls in a file's package-level variables, but not those inside functions.
func callsAtStart(file *ast.File, visit func(*ast.CallExpr)) {
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl, *ast.FuncLit:
			return false
		case *ast.CallExpr:
			visit(node)
		}
		return true
	})
}

// A pattern that is compiled at the start slows every build, and one that is put off could hide a mistake.
func TestPatternsAreSoundAndCompiledOnlyWhenUsed(t *testing.T) {
	const ourFiles = `{{if and .Module .Module.Main}}{{range .GoFiles}}{{$.Dir}}/{{.}}{{"\n"}}{{end}}{{end}}`
	listing := testtool.Run(t, root, "go", "list", "-deps", "-f", ourFiles, "./cmd/bookfig")
	places := token.NewFileSet()
	compiled := 0
	for path := range strings.FieldsFuncSeq(string(listing), func(r rune) bool { return r == '\n' }) {
		file, err := parser.ParseFile(places, path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		callsAtStart(file, func(call *ast.CallExpr) {
			switch types.ExprString(call.Fun) {
			case "regexp.MustCompile":
				t.Errorf("%s: every run would compile this pattern; use lazy.Regexp", places.Position(call.Pos()))
			case "lazy.Regexp":
				pattern, err := types.Eval(token.NewFileSet(), nil, token.NoPos, types.ExprString(call.Args[0]))
				if err != nil {
					// It is made of named parts, and left to its package's tests.
					return
				}
				compiled++
				if _, err := regexp.Compile(constant.StringVal(pattern.Value)); err != nil {
					t.Errorf("%s: %v", places.Position(call.Pos()), err)
				}
			}
		})
	}
	if compiled == 0 {
		t.Error("no pattern was found")
	}
}
