package main

import (
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"bookfig/cmd/bookfig/internal/build"

	"bookfig/cmd/bookfig/internal/replace"
	"bookfig/cmd/bookfig/internal/report"
)

func proofCommand() *cobra.Command {
	var b build.Batch
	var target string
	command := &cobra.Command{
		Use:   "proof SPEC... -o FILE.pdf",
		Short: "Gather figures in one PDF, at true size, to check on paper",
		Long: `Proof flows figures onto A4 pages at their printed size, each with its name, its size
in millimetres and its warnings. A spec that fails is shown with its error, and the
command then fails too. Print the file at 100%: a rule on each page should measure 50 mm.`,
		Example: `  bookfig proof figures -o proof.pdf
  bookfig proof --theme press.yaml chapter1 chapter2 -o proof.pdf`,
		Args: needSpec,
		RunE: func(command *cobra.Command, args []string) error {
			if !replace.IsStream(target) && !strings.EqualFold(filepath.Ext(target), ".pdf") {
				return report.Usagef("name the PDF to write, as in -o proof.pdf")
			}
			return b.Proof(command.Context(), args, target)
		},
	}
	declareBatchFlags(command, &b)
	command.Flags().StringVarP(&target, "output", "o", "", "write the proof to this `FILE`, or - for standard output")
	_ = command.MarkFlagFilename("output", "pdf")
	return command
}
