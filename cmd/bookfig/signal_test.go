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

// TestSignalInMidWrite holds a build with its PDF unfinished, by making its SVG a pipe that nobody reads.
func TestSignalInMidWrite(t *testing.T) {
	for _, s := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGKILL} {
		t.Run(s.String(), func(t *testing.T) {
			if signal.Ignored(s) {
				t.Skip("the tests were started with this signal ignored, which bookfig respects")
			}
			dir := t.TempDir()
			testtool.Write(t, filepath.Join(dir, "a.yaml"), []byte("{kind: cake, points: 3}"))
			testtool.Write(t, filepath.Join(dir, "a.pdf"), []byte("older"))
			if err := syscall.Mkfifo(filepath.Join(dir, "a.svg"), 0o666); err != nil {
				t.Fatal(err)
			}
			before, _ := filesIn(dir)
			build := exec.CommandContext(t.Context(), "bookfig", "build", dir)
			if err := build.Start(); err != nil {
				t.Fatal(err)
			}
			for deadline := time.Now().Add(time.Minute); ; time.Sleep(time.Millisecond) {
				if now, _ := filesIn(dir); len(now) > len(before) {
					break
				}
				if time.Now().After(deadline) {
					t.Fatal("the build never started to write")
				}
			}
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
			if after, _ := filesIn(dir); s != syscall.SIGKILL && !slices.Equal(after, before) {
				t.Errorf("the folder holds %q", after)
			}
		})
	}
}
