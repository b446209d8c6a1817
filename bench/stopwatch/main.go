//go:build unix

// Command stopwatch runs a program and prints its wall time and CPU time in
// nanoseconds and its peak memory in bytes, then whatever it printed.
//
// It is a process of its own because a child's peak memory starts at its
// parent's, and the benchmark holds boards of a million cells.
package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"syscall"
	"time"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) == 0 {
		return fmt.Errorf("usage: stopwatch PROGRAM [ARGUMENT...]")
	}
	// A file, unlike a pipe, needs no reader to compete with the program.
	log, err := os.CreateTemp("", "stopwatch")
	if err != nil {
		return err
	}
	if err := os.Remove(log.Name()); err != nil {
		return err
	}
	// Go tries out the system's process calls when it starts its first child; that must not be timed.
	_, _ = os.FindProcess(os.Getpid())

	cmd := exec.Command(args[0], args[1:]...)
	cmd.Stdin = os.Stdin
	cmd.Stdout = log
	cmd.Stderr = log
	start := time.Now()
	failure := cmd.Run()
	wall := time.Since(start)
	if cmd.ProcessState == nil {
		return failure
	}
	var peak int64
	if usage, ok := cmd.ProcessState.SysUsage().(*syscall.Rusage); ok {
		peak = int64(usage.Maxrss) //nolint:unconvert // It has 32 bits on some systems.
		if runtime.GOOS != "darwin" {
			peak *= 1024
		}
	}
	fmt.Println(int64(wall), int64(cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime()), peak)
	if _, err := io.Copy(os.Stdout, io.NewSectionReader(log, 0, 1<<20)); err != nil {
		return err
	}
	return failure
}
