package acceptance

import (
	"bytes"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
)

func run(t *testing.T, dir string, environment []string, program string, args ...string) {
	t.Helper()
	command := exec.Command(program, args...)
	command.Dir = dir
	command.Env = append(os.Environ(), environment...)
	if out, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v: %v\n%s", command, err, out)
	}
}

func compile(t *testing.T, environment ...string) (program string) {
	program = filepath.Join(t.TempDir(), "bookfig.exe")
	run(t, ".", environment, "go", "build", "-buildvcs=false", "-ldflags=-s", "-o", program, "bookfig/cmd/bookfig")
	return program
}

// build returns every shipped figure's files, by name.
func build(t *testing.T, program, dir, specs string, environment ...string) map[string][]byte {
	out := t.TempDir()
	run(t, dir, environment, program, "build", specs, "-o", out, "-f", "svg,pdf,eps,png", "--dpi", "72")
	files := map[string][]byte{}
	err := fs.WalkDir(os.DirFS(out), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = os.ReadFile(filepath.Join(out, name))
		}
		return err
	})
	if want := 4 * len(shipped(t)); err != nil || len(files) != want {
		t.Fatalf("it wrote %d files, want %d: %v", len(files), want, err)
	}
	return files
}

func TestSameSpecSameBytes(t *testing.T) {
	program := compile(t)
	want := build(t, program, ".", specsFolder, "TZ=UTC", "LC_ALL=C", "GOMAXPROCS=1")
	same := func(t *testing.T, got map[string][]byte) {
		for name, file := range want {
			if !bytes.Equal(got[name], file) {
				t.Errorf("%s differs", name)
			}
		}
	}
	t.Run("in another folder, time zone and locale, on more cores", func(t *testing.T) {
		elsewhere := filepath.Join(t.TempDir(), "mon livre")
		if err := os.CopyFS(elsewhere, os.DirFS(specsFolder)); err != nil {
			t.Fatal(err)
		}
		same(t, build(t, program, elsewhere, ".", "TZ=Pacific/Kiritimati", "LC_ALL=tr_TR.UTF-8", "GOMAXPROCS=7"))
	})
	t.Run("with and without fused multiply-add", func(t *testing.T) {
		if runtime.GOARCH != "amd64" || os.Getenv("BOOKFIG_NO_SKIP") == "" {
			t.Skip("skipped: this compiles everything again, so it needs amd64 and BOOKFIG_NO_SKIP")
		}
		for _, level := range []string{"GOAMD64=v1", "GOAMD64=v3"} {
			same(t, build(t, compile(t, level), ".", specsFolder))
		}
	})
}
