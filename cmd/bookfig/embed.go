package main

import (
	"strings"

	"github.com/spf13/cobra"

	"bookfig/cmd/bookfig/internal/build"
	"bookfig/cmd/bookfig/internal/markdown"
	"bookfig/cmd/bookfig/internal/replace"
)

func embedCommand() *cobra.Command {
	var b build.Batch
	var sources []string
	var scheme string
	target := markdown.Target{DPI: usualDPI}
	command := &cobra.Command{
		Use:   "embed DOCUMENT",
		Short: "Print a Markdown document with its bookfig blocks drawn",
		Long: `Embed prints a Markdown document, or - for standard input, with a figure in place of each
fenced block marked bookfig. The figure is HTML that holds its picture, or with --pandoc
whatever suits that format. Errors name the document's own lines.

The scripts that "bookfig init --for" writes for pandoc, Quarto and MkDocs run this.`,
		Example: `  bookfig embed notes.md > site/notes.md
  bookfig embed notes.md --pandoc docx | pandoc -o notes.docx`,
		Args: needOne("name a Markdown document"),
		RunE: func(command *cobra.Command, args []string) error {
			if !target.IsHTML() && !command.Flags().Changed("scheme") {
				scheme = "light"
			}
			if err := setScheme(&b, scheme); err != nil {
				return err
			}
			document, err := markdown.Read(args[0])
			if err != nil {
				return err
			}
			specs, err := document.Specs(sources)
			if err != nil {
				return err
			}
			pictures, err := b.Pictures(command.Context(), specs)
			if err != nil {
				return err
			}
			text, err := document.With(pictures, target)
			if err != nil {
				return err
			}
			return replace.WriteFile(replace.StandardOutput, []byte(text))
		},
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringVar(&target.Format, "pandoc", "", "write pandoc's Markdown, for its output `FORMAT`, such as html, latex or docx")
	flags.BoolVar(&target.Quarto, "quarto", false, "with --pandoc, leave numbers and references to Quarto")
	flags.StringVar(&target.Folder, "pictures", "", "with --pandoc, put pictures for LaTeX and the like in `FOLDER` (default: in the text)")
	flags.StringArrayVar(&sources, "source", nil, "a `FILE` that the text was taken from, for errors and relative paths; repeatable")
	flags.StringVar(&scheme, "scheme", "auto", "the page's `COLOURS`: "+strings.Join(schemes, ", ")+"; light unless the figure is HTML")
	declareBatchFlags(command, &b)
	command.ValidArgsFunction = nil
	return command
}
