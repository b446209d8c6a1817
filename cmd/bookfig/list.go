package main

import (
	"errors"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"bookfig/cmd/bookfig/internal/discover"
	"bookfig/cmd/bookfig/internal/replace"
)

func listCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "list FOLDER",
		Short: "Print the specs that a build of a folder would draw",
		Long: `List prints the specs in and below a folder, one to a line, for a Makefile or a script.
It passes over what build does: themes, profiles, and the bases that other specs extend.`,
		Example:           `  bookfig list figures`,
		Args:              needOne("name the folder that holds the specs"),
		ValidArgsFunction: completeFolders,
		RunE: func(_ *cobra.Command, args []string) error {
			specs, unread := discover.Folder(args[0])
			var text strings.Builder
			for _, spec := range specs {
				text.WriteString(filepath.ToSlash(spec.Path) + "\n")
			}
			return errors.Join(unread, replace.WriteFile(replace.StandardOutput, []byte(text.String())))
		},
	}
}
