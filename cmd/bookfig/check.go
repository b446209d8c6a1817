package main

import (
	"github.com/spf13/cobra"

	"bookfig/cmd/bookfig/internal/build"
)

func checkCommand() *cobra.Command {
	var b build.Batch
	command := &cobra.Command{
		Use:   "check SPEC...",
		Short: "Solve, check and lay out specs, and write nothing",
		Long: `Check does all that build does except write files: it reads each spec, solves it,
tests what it expects, lays it out and warns of what would print badly.
It is silent when all is well.`,
		Example: `  bookfig check figures
  bookfig check --strict --theme press.yaml figures`,
		Args: needSpec,
		RunE: func(command *cobra.Command, args []string) error {
			return b.Check(command.Context(), args)
		},
	}
	command.Flags().BoolVar(&b.Frames, "frames", false, "lay the panels out one after another, as build --frames does")
	declareBatchFlags(command, &b)
	return command
}
