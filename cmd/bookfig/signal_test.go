//go:build unix

package main

import (
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"bookfig/internal/testing/testtool"
)

// TestSignalInMidWrite holds a build with its PDF unfinished, by making its SVG a pipe that is never read to its end.
func TestSignalInMidWrite(t *testing.T) {
	for _, s := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGKILL} {
		t.Run(s.String(), func(t *testing.T) {
			if signal.Ignored(s) {
				t.Skip("the tests were started with this signal ignored, which bookfig respects")
			}
			dir := t.TempDir()
			testtool.Write(t, filepath.Join(dir, "a.yaml"), []byte("{kind: triomino, size: 256, unit: 2mm}"))
			testtool.Write(t, filepath.Join(dir, "a.pdf"), []byte("older"))
			if err := syscall.Mkfifo(filepath.Join(dir, "a.svg"), 0o666); err != nil {
				t.Fatal(err)
			}
			before, _ := filesIn(dir)
			build := exec.CommandContext(t.Context(), "bookfig", "build", dir)
			if err := build.Start(); err != nil {
				t.Fatal(err)
			}
			pipe, err := os.Open(filepath.Join(dir, "a.svg"))
			if err != nil {
				t.Fatal(err)
			}
			defer pipe.Close()
			if err := build.Process.Signal(s); err != nil {
				t.Fatal(err)
			}
			_ = build.Wait()
			if status := build.ProcessState.Sys().(syscall.WaitStatus); status.Signal() != s {
				t.Errorf("the build ended with %v", build.ProcessState)
			}
			if text, _ := os.ReadFile(filepath.Join(dir, "a.pdf")); string(text) != "older" {
				t.Errorf("the older file became %.20q", text)
			}
			if s == syscall.SIGKILL {
				buildNextDay(t, dir)
			}
			if after, _ := filesIn(dir); !slices.Equal(after, before) {
				t.Errorf("the folder holds %q", after)
			}
		})
	}
}

// buildNextDay ages a folder's files, with one that an earlier killed build left, and writes its PDF again.
func buildNextDay(t *testing.T, dir string) {
	testtool.Write(t, filepath.Join(dir, ".bookfig-0123456789abcdef.tmp"), []byte("half"))
	files, _ := filesIn(dir)
	for _, file := range files {
		if err := os.Chtimes(filepath.Join(dir, file), time.Time{}, time.Now().AddDate(0, 0, -1)); err != nil {
			t.Fatal(err)
		}
	}
	testtool.Run(t, dir, "bookfig", "build", "a.yaml", "-f", "pdf")
}
