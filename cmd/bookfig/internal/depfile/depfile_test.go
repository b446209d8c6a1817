//go:build unix

package depfile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"bookfig/internal/testing/testtool"
)

func TestMakeReadsOddNames(t *testing.T) {
	for _, odd := range []string{"a b", "é", "a#b", "a$b", "a:b", "50%", "a=b", "a[1]", "a*?", "a|b", "it's (a) b", "a&b,c"} {
		t.Run(odd, func(t *testing.T) {
			dir := t.TempDir()
			input, output := odd+".yaml", odd+".svg"
			rules, err := Format([]Rule{{Outputs: []string{output}, Inputs: []string{input}}})
			if err != nil {
				t.Fatal(err)
			}
			testtool.Write(t, filepath.Join(dir, "Makefile"), append(rules, "%.svg:\n\t@echo rebuilt\n"...))
			date := func(name string, age time.Duration) {
				testtool.Write(t, filepath.Join(dir, name), nil)
				if err := os.Chtimes(filepath.Join(dir, name), time.Time{}, time.Now().Add(-age)); err != nil {
					t.Fatal(err)
				}
			}
			// A goal with "=" would be a variable, and a target with "%" is never the default.
			var goal []string
			if strings.Contains(odd, "%") {
				goal = []string{output}
			}
			rebuilds := func() bool { return strings.Contains(string(testtool.Run(t, dir, "make", goal...)), "rebuilt") }
			date(output, 2*time.Hour)
			if !rebuilds() {
				t.Error("a deleted input rebuilds nothing")
			}
			date(input, 3*time.Hour)
			if rebuilds() {
				t.Error("an older input rebuilds the output")
			}
			date(input, time.Hour)
			if !rebuilds() {
				t.Error("a newer input rebuilds nothing")
			}
		})
	}
}

func TestNameThatMakeCannotRead(t *testing.T) {
	if _, err := Format([]Rule{{Outputs: []string{"a.svg"}, Inputs: []string{"a;b.yaml"}}}); err == nil {
		t.Error("a name with a semicolon was accepted")
	}
}
