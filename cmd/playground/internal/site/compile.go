package site

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// addProgram compiles bookfig as WebAssembly.
func (a assets) addProgram(root string) error {
	return inScratch(func(scratch string) error {
		path := filepath.Join(scratch, "bookfig.wasm")
		build := exec.Command("go", "build", "-tags", "fetchfonts", "-trimpath", "-buildvcs=false", "-ldflags", "-s -w",
			"-o", path, "./cmd/playground/worker")
		build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
		if _, err := runIn(root, build); err != nil {
			return err
		}
		program, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		return a.addPacked("bookfig", program)
	})
}

// addPage bundles the page's scripts and styles. The worker gets the glue of the Go that compiles the program.
func (a assets) addPage(root string) error {
	goRoot, err := runIn(root, exec.Command("go", "env", "GOROOT"))
	if err != nil {
		return err
	}
	glue := filepath.Join(strings.TrimSpace(goRoot), "lib", "wasm", "wasm_exec.js")
	page := filepath.Join(root, pageFolder)
	return inScratch(func(scratch string) error {
		bundle := exec.Command(filepath.Join(page, "node_modules", ".bin", "esbuild"), "main.ts", "worker.ts", "style.css",
			"icon=../../internal/display/page/icon.svg",
			"--bundle", "--minify", "--format=esm", "--target=es2022", "--loader:.svg=copy", "--alias:go-glue="+glue, "--outdir="+scratch)
		if _, err := runIn(page, bundle); err != nil {
			return err
		}
		entries, err := os.ReadDir(scratch)
		for _, entry := range entries {
			a[entry.Name()], err = os.ReadFile(filepath.Join(scratch, entry.Name()))
			if err != nil {
				return err
			}
		}
		return err
	})
}

func inScratch(work func(scratch string) error) error {
	scratch, err := os.MkdirTemp("", "playground")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	return work(scratch)
}

// runIn returns a command's standard output.
func runIn(folder string, command *exec.Cmd) (string, error) {
	var complaints bytes.Buffer
	command.Dir = folder
	command.Stderr = &complaints
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", command, err, &complaints)
	}
	return string(out), nil
}
