//go:build unix

package files

import (
	"path/filepath"
	"syscall"
	"testing"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/diag/diagtest"
)

func TestPipeIsRefusedWithoutWaiting(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pipe.yaml")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	_, _, err := NewReader(nil).Bytes(diag.Text{Value: path})
	diagtest.WantError(t, path, err, "device or pipe")
}
