package architecture_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
)

// goFiles parses every Go file of the module.
func goFiles(t *testing.T, positions *token.FileSet) map[string]*ast.File {
	t.Helper()
	files := map[string]*ast.File{}
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.Name() == "node_modules":
			return filepath.SkipDir
		case filepath.Ext(path) == ".go":
			files[path], err = parser.ParseFile(positions, path, nil, parser.SkipObjectResolution)
		}
		return err
	})
	if err != nil || len(files) == 0 {
		t.Fatalf("no source to read: %v", err)
	}
	return files
}

// A header may declare what its condition tests, but a change made there is easily missed. No linter checks this.
func TestNoHeaderHidesAnAssignment(t *testing.T) {
	positions := token.NewFileSet()
	for _, file := range goFiles(t, positions) {
		for node := range ast.Preorder(file) {
			var header ast.Stmt
			switch node := node.(type) {
			case *ast.IfStmt:
				header = node.Init
			case *ast.SwitchStmt:
				header = node.Init
			}
			if assignment, ok := header.(*ast.AssignStmt); header != nil && (!ok || assignment.Tok != token.DEFINE) {
				t.Errorf("%s: give this a statement of its own", positions.Position(header.Pos()))
			}
		}
	}
}

func TestNoPackageOfFiguresOutgrowsOneReading(t *testing.T) {
	const mostLines = 3300
	positions := token.NewFileSet()
	lines := map[string]int{}
	for path, file := range goFiles(t, positions) {
		if strings.HasPrefix(path, filepath.Join(root, "figures")) && !strings.HasSuffix(path, "_test.go") {
			lines[filepath.Dir(path)] += positions.File(file.Pos()).LineCount()
		}
	}
	for folder, n := range lines {
		if n > mostLines {
			t.Errorf("%s has %d lines of source; move one of its jobs to a package of its own", folder, n)
		}
	}
}
