package build

import (
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"strings"

	"bookfig/cmd/bookfig/internal/discover"
	"bookfig/cmd/bookfig/internal/owner"
	"bookfig/cmd/bookfig/internal/replace"
	"bookfig/figures"
)

// refuseClashes reports files that would be written twice, or over a spec.
func refuseClashes(jobs []job, dependencyFile string) error {
	var faults []error
	writers := map[string]string{}
	for _, j := range jobs {
		if j.spec.Path != discover.StandardInput && !discover.IsSpecName(filepath.Base(j.spec.Path)) {
			// Files with a spec's usual name are spared by that alone.
			writers[identity(j.spec.Path)] = ""
		}
	}
	claim := func(writer, path string) bool {
		if replace.IsStream(path) {
			return true
		}
		key := identity(path)
		other, taken := writers[key]
		switch {
		case !taken:
			writers[key] = writer
		case other == "":
			faults = append(faults, &figures.Error{
				File:    writer,
				Message: fmt.Sprintf("will not write %s: that would overwrite a spec", path),
				Hint:    "choose another place with -o",
			})
		default:
			faults = append(faults, &figures.Error{
				File: writer, Message: fmt.Sprintf("%s would also be written for %s", path, other),
				Hint: "rename one of them, or name the folder above both, whose subfolders are mirrored",
			})
		}
		return !taken
	}
	for _, j := range jobs {
		for _, o := range j.outputs {
			if !claim(j.spec.Title(), o.path) {
				break
			}
		}
	}
	if dependencyFile != "" {
		claim("--depfile", dependencyFile)
		faults = append(faults, spare(dependencyFile, owner.Dependencies, nil))
	}
	return errors.Join(faults...)
}

// spare refuses to write a format over an input, or over anything else that an author made.
func spare(path, format string, inputs []string) error {
	if err := replace.Spare(path, inputs); err != nil {
		return err
	}
	if err := owner.Spare(path, format); err != nil {
		return &figures.Error{Message: err.Error(), Hint: "write to another name or folder; or, if the file is not needed, delete it"}
	}
	return nil
}

// identity is the same for two paths that lead to one file.
func identity(path string) string {
	if runtime.GOOS == "darwin" || runtime.GOOS == "windows" {
		return strings.ToLower(replace.Target(path))
	}
	return replace.Target(path)
}
