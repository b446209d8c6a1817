package architecture_test

import (
	"bytes"
	"go/ast"
	"go/token"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"bookfig/internal/testing/testtool"
)

// Packages that reach the operating system, and the functions of path/filepath that do.
var (
	systemPackages  = []string{"os", "io/ioutil", "syscall"}
	systemFunctions = []string{"Abs", "EvalSymlinks", "Glob", "Walk", "WalkDir"}
)

// reachesSystem reports whether a node imports such a package or names such a function.
func reachesSystem(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.ImportSpec:
		imported := strings.Trim(node.Path.Value, `"`)
		return slices.ContainsFunc(systemPackages, func(name string) bool { return within(imported, name+"/...") })
	case *ast.SelectorExpr:
		owner, isName := node.X.(*ast.Ident)
		return isName && owner.Name == "filepath" && slices.Contains(systemFunctions, node.Sel.Name)
	}
	return false
}

func TestOnlyFilesImportsTheSystem(t *testing.T) {
	seam := filepath.Join(root, "figures", "internal", "files")
	positions := token.NewFileSet()
	usesInSeam := 0
	for path, file := range goFiles(t, positions) {
		if !strings.HasPrefix(path, filepath.Join(root, "figures")) || strings.HasSuffix(path, "_test.go") {
			continue
		}
		for node := range ast.Preorder(file) {
			switch {
			case !reachesSystem(node):
			case filepath.Dir(path) == seam:
				usesInSeam++
			default:
				t.Errorf("%s: read files through package files, which also works with no disk", positions.Position(node.Pos()))
			}
		}
	}
	if usesInSeam == 0 {
		t.Error("the test does not even see package files use the disk")
	}
}

func TestWebAssemblyDrawsTheNativeBytes(t *testing.T) {
	const program = "./internal/architecture/testdata/diskless"
	native := testtool.Run(t, root, "go", "run", program)
	goRoot := strings.TrimSpace(string(testtool.Run(t, root, "go", "env", "GOROOT")))

	t.Setenv("GOOS", "js")
	t.Setenv("GOARCH", "wasm")
	module := filepath.Join(t.TempDir(), "diskless.wasm")
	// With -trimpath, as for the playground, the two builds share most of their compiled packages.
	testtool.Run(t, root, "go", "build", "-trimpath", "./figures/...", "./output/...")
	testtool.Run(t, root, "go", "build", "-trimpath", "-buildvcs=false", "-o", module, program)

	runner := filepath.Join(goRoot, "lib", "wasm", "wasm_exec_node.js")
	got := testtool.Run(t, root, "node", runner, module)
	if len(native) == 0 || !bytes.Equal(got, native) {
		t.Errorf("the digests of SVG, EPS and PDF are\n%s\nand natively\n%s", got, native)
	}
}
