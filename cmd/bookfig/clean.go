package main

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"bookfig/cmd/bookfig/internal/owner"
	"bookfig/cmd/bookfig/internal/replace"
	"bookfig/cmd/bookfig/internal/report"
)

func cleanCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "clean FOLDER",
		Short: "Remove what was built into a folder, and nothing else",
		Long: `Clean finds the .d files that --depfile wrote in and below a folder. It removes them, the
files that they say were built, and the folders that this leaves empty. A file that is not
in the shape that bookfig gave it stays. Run it from where the builds were run.`,
		Example:           `  bookfig clean build`,
		Args:              needOne("name the folder that the figures were built into"),
		ValidArgsFunction: completeFolders,
		RunE:              func(_ *cobra.Command, args []string) error { return clean(args[0]) },
	}
}

func clean(folder string) error {
	info, err := os.Stat(folder)
	switch {
	case folder == "" || err == nil && !info.IsDir():
		return report.Usagef("%q is not a folder", folder)
	case errors.Is(err, fs.ErrNotExist):
		return nil
	}
	var folders, built []string
	err = fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		path := filepath.Join(folder, name)
		switch {
		case err != nil:
		case entry.IsDir():
			folders = append(folders, path)
		case entry.Type().IsRegular() && owner.FormatOf(name) == owner.Dependencies:
			built = append(built, builtWith(path)...)
		}
		return err
	})
	faults := []error{err}
	emptied := map[string]bool{}
	for _, path := range built {
		if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
			faults = append(faults, err)
		}
		emptied[filepath.Dir(path)] = true
	}
	for _, path := range slices.Backward(folders) {
		replace.Sweep(path)
		// A folder that holds anything cannot be removed, but a link to one could be.
		if info, err := os.Lstat(path); err == nil && info.IsDir() && emptied[path] && os.Remove(path) == nil {
			emptied[filepath.Dir(path)] = true
		}
	}
	return errors.Join(faults...)
}

// builtWith returns the outputs of a dependency file that are still bookfig's, and itself, or nothing if it is another's.
func builtWith(dependencyFile string) []string {
	text, err := os.ReadFile(dependencyFile)
	outputs, isOurs := owner.Outputs(text)
	if err != nil || !isOurs {
		return nil
	}
	outputs = slices.DeleteFunc(outputs, func(path string) bool {
		return replace.IsStream(path) || !owner.IsOurs(path, owner.FormatOf(path))
	})
	return append(outputs, dependencyFile)
}
