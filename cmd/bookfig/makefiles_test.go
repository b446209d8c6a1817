package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestExampleBook(t *testing.T) {
	runScriptsOn(t, "testdata/book", func(work string) error { return os.CopyFS(work, os.DirFS("../../examples/book")) })
}

func TestExampleExam(t *testing.T) {
	runScriptsOn(t, "testdata/exam", func(work string) error { return os.CopyFS(work, os.DirFS("../../examples/exam")) })
}

func TestProjectMakefile(t *testing.T) {
	runScriptsOn(t, "testdata/makefile", func(work string) error {
		text, err := os.ReadFile("../../Makefile")
		if err != nil {
			return err
		}
		return os.WriteFile(filepath.Join(work, "Makefile"), text, 0o666)
	})
}

// runScriptsOn runs scripts in a folder that fill has put some of the project's files in.
func runScriptsOn(t *testing.T, dir string, fill func(work string) error) {
	params := scriptParams(dir)
	setUp := params.Setup
	params.Setup = func(env *testscript.Env) error {
		if err := fill(env.WorkDir); err != nil {
			return err
		}
		return setUp(env)
	}
	testscript.Run(t, params)
}
