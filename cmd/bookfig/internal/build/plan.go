package build

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/term"

	"bookfig/cmd/bookfig/internal/discover"
	"bookfig/cmd/bookfig/internal/replace"
	"bookfig/cmd/bookfig/internal/report"
)

// job is a spec and the files to make of it.
type job struct {
	spec    discover.Spec
	outputs []outputFile
	// name is what its files are called, without their extensions.
	name string
	// fellows holds the cleaned paths of all the build's specs, if it is of frames.
	fellows map[string]bool
	// written is outputs with every frame, once they are in place.
	written []outputFile
}

type outputFile struct {
	path   string
	format format
	// series is the name that path was numbered from, if it is one frame's file. A plan has only frame 0.
	series string
	frame  int
}

// plan names every file before any is written. The formats are empty unless -f gave them.
func plan(specs []discover.Spec, destination string, formats []format, frames bool) ([]job, error) {
	jobs, err := planFiles(specs, destination, formats, frames)
	if frames {
		numberFrames(jobs)
	}
	return jobs, err
}

func planFiles(specs []discover.Spec, destination string, formats []format, frames bool) ([]job, error) {
	if destination == "" && len(specs) == 1 && specs[0].Path == discover.StandardInput {
		destination = replace.StandardOutput
	}
	single, err := isSingleFile(destination)
	switch {
	case err != nil:
		return nil, err
	case single:
		return planSingleFile(specs, destination, formats)
	case len(formats) == 0:
		formats, _ = parseFormats([]string{"svg", "pdf"})
	}
	jobs := make([]job, len(specs))
	for i, spec := range specs {
		if spec.Path == discover.StandardInput {
			return nil, report.Usagef("a spec on standard input has no name to give its files; build it alone, with -o FILE.svg or -o -")
		}
		j := job{spec: spec, name: filepath.Base(spec.Name)}
		stem := filepath.Join(destination, spec.Name)
		if destination == "" {
			stem = strings.TrimSuffix(spec.Path, filepath.Ext(spec.Path))
		}
		for _, f := range withPictures(formats, frames) {
			j.outputs = append(j.outputs, outputFile{path: stem + "." + f.name, format: f})
		}
		jobs[i] = j
	}
	return jobs, nil
}

// fileExtensions end names that were surely not meant as folders.
var fileExtensions = []string{
	".jpg", ".jpeg", ".gif", ".webp", ".tif", ".tiff", ".bmp", ".ps", ".emf", ".svgz",
	".htm", ".txt", ".yaml", ".yml", ".json",
}

// isSingleFile tells whether -o names one file rather than a folder.
func isSingleFile(destination string) (bool, error) {
	if destination == "" || os.IsPathSeparator(destination[len(destination)-1]) {
		return false, nil
	}
	info, err := os.Stat(destination)
	extension := strings.ToLower(filepath.Ext(destination))
	_, known := formatNamed(extension)
	switch {
	case replace.IsStream(destination):
		return true, nil
	case err == nil && info.IsDir() && !known:
		return false, nil
	case !known && (err == nil || slices.Contains(fileExtensions, extension)):
		names := strings.Join(FormatNames(), ", ")
		return false, report.Usagef("-o %s is neither a folder nor a file in one of the formats: %s", destination, names)
	}
	return known, nil
}

func planSingleFile(specs []discover.Spec, path string, chosen []format) ([]job, error) {
	named, hasExtension := formatNamed(filepath.Ext(path))
	switch {
	case len(chosen) == 0 && hasExtension:
		chosen = []format{named}
	case len(chosen) == 0:
		chosen = formats[:1]
	}
	switch {
	case path == os.DevNull:
	case len(specs) > 1:
		return nil, report.Usagef("-o %s holds one figure, and there are %d specs; name a folder", path, len(specs))
	case len(chosen) > 1:
		return nil, report.Usagef("-o %s holds one format, and -f names %d; name a folder", path, len(chosen))
	case hasExtension && chosen[0].name != named.name:
		return nil, report.Usagef("-o %s and -f %s name different formats; leave out -f", path, chosen[0].name)
	case chosen[0].binary && replace.IsStandardOutput(path) && term.IsTerminal(int(os.Stdout.Fd())):
		name := strings.ToUpper(chosen[0].name)
		return nil, report.Usagef("a %s file would garble the terminal; redirect it, or name a file with -o", name)
	}
	jobs := make([]job, len(specs))
	for i, spec := range specs {
		j := job{spec: spec, name: filepath.Base(spec.Name)}
		if hasExtension {
			j.name = strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
		} else if spec.Path == discover.StandardInput {
			j.name = "figure"
		}
		for _, f := range chosen {
			j.outputs = append(j.outputs, outputFile{path: path, format: f})
		}
		jobs[i] = j
	}
	return jobs, nil
}
