// Package testtool holds what the tests of several packages share.
package testtool

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Need skips the test if an outside program is missing, or fails it when BOOKFIG_NO_SKIP is set.
func Need(t testing.TB, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			Lack(t, program)
		}
	}
}

// Lack skips the test for want of something from outside, or fails it when BOOKFIG_NO_SKIP is set.
func Lack(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("BOOKFIG_NO_SKIP") != "" {
		t.Fatalf("%s is not installed", what)
	}
	t.Skipf("skipped: %s is not installed", what)
}

// Run runs a program in dir and returns its standard output. It fails the test if the program fails.
func Run(t testing.TB, dir, program string, args ...string) []byte {
	t.Helper()
	Need(t, program)
	var stderr bytes.Buffer
	cmd := exec.Command(program, args...)
	cmd.Dir = dir
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s %s: %v\n%s%s", program, strings.Join(args, " "), err, out, stderr.Bytes())
	}
	return out
}

// Golden compares got with a file, or rewrites the file when BOOKFIG_UPDATE is set.
func Golden(t testing.TB, path string, got []byte) {
	t.Helper()
	if os.Getenv("BOOKFIG_UPDATE") != "" {
		Write(t, path, got)
		return
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatalf("%v; run `make golden`", err)
	}
	if bytes.Equal(got, want) {
		return
	}
	gotLines := strings.Split(string(got), "\n")
	wantLines := strings.Split(string(want), "\n")
	line := 0
	for line < min(len(gotLines), len(wantLines))-1 && gotLines[line] == wantLines[line] {
		line++
	}
	t.Errorf("%s:%d differs; if that is meant, run `make golden`\n got: %.200s\nwant: %.200s",
		path, line+1, gotLines[line], wantLines[line])
}

// Write writes a file, making its folder first.
func Write(t testing.TB, path string, data []byte) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, data, 0o666); err != nil {
		t.Fatal(err)
	}
}

// InFolder moves to a new folder that holds some files.
func InFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		Write(t, name, []byte(text))
	}
}
