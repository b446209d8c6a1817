package main

import (
	"github.com/spf13/cobra"

	"bookfig/cmd/bookfig/internal/build"
	"bookfig/cmd/bookfig/internal/report"
)

// declareBatchFlags declares the flags that build, check and proof share.
func declareBatchFlags(command *cobra.Command, b *build.Batch) {
	declareThemeFlag(command, &b.Theme)
	declareSetFlag(command, &b.Set)
	command.Flags().BoolVar(&b.Strict, "strict", false, "fail on warnings")
	command.Flags().IntVarP(&b.Jobs, "jobs", "j", 0, "work on `N` specs at once (default: one for each core)")
	command.ValidArgsFunction = completeSpecs
	command.PreRunE = func(*cobra.Command, []string) error {
		if b.Jobs < 0 {
			return report.Usagef("-j is %d, but must be 1 or more", b.Jobs)
		}
		return nil
	}
}

func declareThemeFlag(command *cobra.Command, theme *string) {
	command.Flags().StringVar(theme, "theme", "", "lay this theme `FILE` over the book's bookfig.yaml")
	_ = command.MarkFlagFilename("theme", specExtensions...)
}

func declareSetFlag(command *cobra.Command, settings *[]string) {
	command.Flags().StringArrayVar(settings, "set", nil, "replace a key of the spec: `KEY=VALUE`, with VALUE in YAML; may be repeated")
}

var specExtensions = []string{"yaml", "yml", "json"}

func completeSpecs(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	return specExtensions, cobra.ShellCompDirectiveFilterFileExt
}
