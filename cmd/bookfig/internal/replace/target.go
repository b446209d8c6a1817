package replace

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// StandardOutput is the path that stands for it.
const StandardOutput = "-"

// IsStandardOutput reports whether path is one of its names.
func IsStandardOutput(path string) bool { return path == StandardOutput || path == "/dev/stdout" }

// IsStream reports whether path is written to rather than replaced: a device,
// a pipe, or one of the program's own descriptors, wherever that leads.
func IsStream(path string) bool {
	if IsStandardOutput(path) || isDescriptor(path) {
		return true
	}
	info, err := os.Stat(path)
	return err == nil && (!info.IsDir() && !info.Mode().IsRegular() || isDescriptor(follow(path)))
}

func isDescriptor(path string) bool {
	numbered := strings.HasPrefix(path, "/dev/fd/") || strings.HasPrefix(path, "/proc/self/fd/")
	return numbered || path == "/dev/stdout" || path == "/dev/stderr"
}

// Target returns the absolute path, free of links, that writing to path would replace. It need not exist.
func Target(path string) string {
	path = follow(path)
	if !filepath.IsAbs(path) {
		if here, err := os.Getwd(); err == nil {
			path = here + string(filepath.Separator) + path
		}
	}
	folder, name := filepath.Split(path)
	return filepath.Join(realFolder(folder), name)
}

// follow follows the links at the end of a path, the last of which may lead nowhere yet.
func follow(path string) string {
	const mostLinks = 40
	for range mostLinks {
		next, err := os.Readlink(path)
		if err != nil || isDescriptor(path) {
			break
		}
		if !filepath.IsAbs(next) {
			// Joining would cancel ".." against a folder that may be a link.
			folder, _ := filepath.Split(path)
			next = folder + next
		}
		path = next
	}
	return path
}

func realFolder(folder string) string {
	if resolved, err := filepath.EvalSymlinks(folder); err == nil {
		return resolved
	}
	above, name := filepath.Split(strings.TrimRight(filepath.FromSlash(folder), string(filepath.Separator)))
	if name == "" {
		return folder
	}
	return filepath.Join(realFolder(above), name)
}

// sourceExtensions mark the files that figures are made from.
var sourceExtensions = []string{".yaml", ".yml", ".json", ".ttf", ".otf"}

// Spare returns an error if writing to path would destroy, directly or through a
// link, one of inputs or any other file named like a spec, theme or font.
func Spare(path string, inputs []string) error {
	if IsStream(path) {
		return nil
	}
	if slices.Contains(sourceExtensions, strings.ToLower(filepath.Ext(follow(path)))) {
		return fmt.Errorf("will not write %s: %s is the name of a spec, theme or font", path, filepath.Base(follow(path)))
	}
	old, err := os.Stat(path)
	if err != nil {
		return nil
	}
	for _, input := range inputs {
		if info, err := os.Stat(input); err == nil && os.SameFile(old, info) {
			return fmt.Errorf("will not write %s: that would overwrite the input %s", path, input)
		}
	}
	return nil
}
