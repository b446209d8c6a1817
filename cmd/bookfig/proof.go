package main

import (
	"errors"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"bookfig/cmd/bookfig/internal/discover"
	"bookfig/cmd/bookfig/internal/replace"
	"bookfig/cmd/bookfig/internal/report"
	"bookfig/figures"
	"bookfig/output/pdf"
)

func proofCommand() *cobra.Command {
	var b batch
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
			specs, unfound := discover.Specs(args)
			if len(specs) == 0 {
				return unfound
			}
			items := make([]figures.ProofItem, len(specs))
			// A figure that fails by its warnings is the one that most needs to be seen.
			lenient := b
			lenient.strict = false
			outcomes, failed := lenient.run(command.Context(), specs, func(i int, d drawn) error {
				items[i].Picture = d.picture
				if b.strict && len(d.picture.Warnings) > 0 {
					return errors.New("--strict allows no warnings")
				}
				return nil
			})
			var inputs []string
			for i, o := range outcomes {
				items[i].Name = specs[i].Title()
				items[i].Err = o.err
				inputs = append(inputs, o.inputs...)
			}
			return errors.Join(unfound, failed, writeProof(target, items, inputs))
		},
	}
	b.declareFlags(command)
	command.Flags().StringVarP(&target, "output", "o", "", "write the proof to this `FILE`, or - for standard output")
	_ = command.MarkFlagFilename("output", "pdf")
	return command
}

func writeProof(target string, items []figures.ProofItem, inputs []string) error {
	if err := replace.Spare(target, inputs); err != nil {
		return err
	}
	pages, err := figures.Proof(items)
	if err != nil {
		return err
	}
	return replace.Write(target, func(w io.Writer) error { return pdf.Write(w, pages...) })
}
