package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"bookfig/cmd/bookfig/internal/columns"
	"bookfig/cmd/bookfig/internal/discover"
	"bookfig/cmd/bookfig/internal/replace"
	"bookfig/figures"
	"bookfig/specs"
)

func newCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "new KIND",
		Short: "Print a commented spec to start from",
		Long: `New prints a spec that builds as it is, with the kind's other keys and its facts in
comments. It names the newest edition. "bookfig kinds" lists the kinds.`,
		Example:           `  bookfig new triomino > board.yaml`,
		Args:              needOne("name a kind; `bookfig kinds` lists them"),
		ValidArgsFunction: completeKinds,
		RunE: func(_ *cobra.Command, args []string) error {
			kind, err := findKind(args[0])
			if err != nil {
				return err
			}
			schema := schemaFrom(folderOf(os.Stdout))
			return replace.WriteFile(replace.StandardOutput, []byte(newSpec(kind, schema)))
		},
	}
}

// folderOf finds where, in or below this folder, the shell has sent an output. Failing that it returns ".".
func folderOf(out *os.File) string {
	const mostEntries = 20_000
	folder, seen := ".", 0
	target, err := out.Stat()
	if err != nil || !target.Mode().IsRegular() {
		return folder
	}
	_ = filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		seen++
		switch {
		case err != nil:
		case seen > mostEntries:
			return fs.SkipAll
		case entry.IsDir() && path != "." && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case discover.IsSpecName(entry.Name()):
			if info, err := entry.Info(); err == nil && os.SameFile(info, target) {
				folder = filepath.Dir(path)
				return fs.SkipAll
			}
		}
		return nil
	})
	return folder
}

// schemaFrom returns the way from a folder to the nearest schema at or above it, or else to one beside it.
func schemaFrom(folder string) string {
	folder, _ = filepath.Abs(folder)
	for way := schemaFile; ; way = "../" + way {
		if _, err := os.Stat(filepath.Join(folder, schemaFile)); err == nil {
			return way
		}
		parent := filepath.Dir(folder)
		if parent == folder {
			return schemaFile
		}
		folder = parent
	}
}

// editionLine ends a new spec, which may be saved under any theme or none.
const editionLine = "edition: " + newestEdition + "  # the newest defaults; without this line, those of the book's theme\n"

func newSpec(kind figures.Kind, schema string) string {
	example, _ := specs.Example(kind.Name)
	var spec strings.Builder
	fmt.Fprintf(&spec, "# yaml-language-server: $schema=%s\n%s%s\n", schema, example, editionLine)
	inExample := func(key figures.Key) bool { return strings.Contains("\n"+string(example), "\n"+key.Name+":") }
	unused := slices.DeleteFunc(slices.Clone(kind.Keys), inExample)
	if len(unused) > 0 {
		fmt.Fprintf(&spec, "# Other keys:\n%s", columns.Table("#   ", keyRows(unused)))
	}
	if len(kind.Facts) > 0 {
		var facts []string
		for _, fact := range kind.Facts {
			facts = append(facts, fact.Name)
		}
		fmt.Fprintf(&spec, "# Facts, for expect and \\fact{…}:\n%s", columns.Wrap("#   ", strings.Join(facts, ", ")))
	}
	fmt.Fprintf(&spec, "# Keys of every figure:\n%s", columns.Wrap("#   ", commonKeyNames()))
	fmt.Fprintf(&spec, "# Run `bookfig kinds %s` for its views and anchors.\n", kind.Name)
	return spec.String()
}
