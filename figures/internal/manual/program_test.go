package manual_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
)

var programFolder string

func TestMain(m *testing.M) {
	m.Run()
	_ = os.RemoveAll(programFolder)
}

var buildProgram = sync.OnceValue(func() (err error) {
	programFolder, err = os.MkdirTemp("", "bookfig")
	if err != nil {
		return err
	}
	build := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-s -w", "-o", programFolder, "./cmd/bookfig")
	build.Dir = root
	if out, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, out)
	}
	return nil
})

// program builds bookfig, once, and returns its path.
func program(t *testing.T) string {
	t.Helper()
	// Go caches a test by the files that it opens, and cannot see what the compiler reads.
	for _, name := range filesUnder(t, root, "cmd") {
		read(t, filepath.Join(root, name))
	}
	if err := buildProgram(); err != nil {
		t.Fatal(err)
	}
	return filepath.Join(programFolder, "bookfig")
}
