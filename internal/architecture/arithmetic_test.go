package architecture_test

import (
	"go/ast"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// drawingParts are the parts of the module whose arithmetic reaches a picture.
var drawingParts = []string{"geometry/...", "solvers/...", "output/...", "figures/...", "internal/tex"}

// A fused multiply-add rounds once where separate steps round twice. The compiler for arm64 fuses wherever it may,
// and fmahash makes it say where.
func TestNoProductIsFusedWithASum(t *testing.T) {
	const canary = "internal/architecture/testdata/fused"
	args := []string{"build", "-gcflags=all=-dwarf=false", "-gcflags=bookfig/...=-dwarf=false -d=fmahash=vy", "./" + canary}
	for _, part := range drawingParts {
		args = append(args, "./"+part)
	}
	build := exec.Command("go", args...)
	build.Dir = root
	build.Env = append(os.Environ(), "GOARCH=arm64", "GOOS=linux", "CGO_ENABLED=0")
	report, err := build.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, report)
	}
	sawCanary := false
	for _, match := range regexp.MustCompile(`fmahash triggered (\S+)`).FindAllStringSubmatch(string(report), -1) {
		if place := filepath.ToSlash(match[1]); strings.Contains(place, canary) {
			sawCanary = true
		} else {
			t.Errorf("%s: this may be fused; wrap the product in float64()", place)
		}
	}
	if !sawCanary {
		t.Errorf("the compiler does not report what it fuses in %s:\n%.500s", canary, report)
	}
}

func TestNoFunctionThatVariesByProcessorIsUsed(t *testing.T) {
	varying := regexp.MustCompile(`^(cmplx\.|math\.(Sin|Cos|Tan|Asin|Acos|Atan|Hypot|Pow$|Exp|Log(2|10|1p)?$|Cbrt|Erf|Gamma|Lgamma))`)
	positions := token.NewFileSet()
	usesInTests := 0
	for path, file := range goFiles(t, positions) {
		folder := strings.TrimPrefix(filepath.ToSlash(filepath.Dir(path)), root+"/")
		if !slices.ContainsFunc(drawingParts, func(part string) bool { return within(folder, part) }) {
			continue
		}
		for node := range ast.Preorder(file) {
			name, isSelector := node.(*ast.SelectorExpr)
			switch {
			case !isSelector || !varying.MatchString(types.ExprString(name)):
			case strings.HasSuffix(path, "_test.go"):
				usesInTests++
			default:
				t.Errorf("%s: use package geometry or elementary for %s", positions.Position(name.Pos()), types.ExprString(name))
			}
		}
	}
	if usesInTests == 0 {
		t.Error("the test does not even see the tests that compare with package math")
	}
}
