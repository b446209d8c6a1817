package build

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"bookfig/cmd/bookfig/internal/discover"
	"bookfig/cmd/bookfig/internal/report"
	"bookfig/internal/testing/testtool"
)

func TestPanicInWriterCostsOneSpec(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"a.yaml", "b.yaml"} {
		testtool.Write(t, filepath.Join(dir, name), []byte("{kind: cake, points: 3}"))
	}
	specs, err := discover.Folder(dir)
	if err != nil {
		t.Fatal(err)
	}
	jobs, err := plan(specs, "", nil, false)
	if err != nil {
		t.Fatal(err)
	}
	jobs[0].outputs[1].format.write = func(io.Writer, *content, int) error { panic("a slip") }
	outcomes, err := Batch{}.run(t.Context(), specs, func(i int, d drawn) error {
		return writeFiles(&content{drawn: d, job: &jobs[i]})
	})
	if report.Status(err) != report.Failed || !strings.HasSuffix(outcomes[0].err.Error(), "a.yaml: internal error: a slip") {
		t.Errorf("the run ended with %v, and the spec with %v", err, outcomes[0].err)
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		t.Fatal(err)
	}
	var files []string
	for _, entry := range entries {
		files = append(files, entry.Name())
	}
	if !slices.Equal(files, []string{"a.yaml", "b.pdf", "b.svg", "b.yaml"}) {
		t.Errorf("the folder holds %q", files)
	}
}
