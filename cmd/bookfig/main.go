// Command bookfig turns short YAML specs into figures for print and the web.
package main

import (
	"os"

	"github.com/spf13/cobra"

	"bookfig/cmd/bookfig/internal/report"
)

// commands lists the commands in the order of the help. An error that one returns is
// printed and becomes the exit status: see package report.
func commands() []*cobra.Command {
	return []*cobra.Command{
		initCommand(),
		buildCommand(),
		checkCommand(),
		proofCommand(),
		previewCommand(),
		embedCommand(),
		listCommand(),
		cleanCommand(),

		factsCommand(),
		completionCommand(),
		pinCommand(),
		newCommand(),
		kindsCommand(),
		schemaCommand(),
	}
}

func main() {
	stopOnSignal()
	command, err := rootCommand().ExecuteC()
	report.Errors(os.Stderr, err)
	status := report.Status(err)
	if status == report.WrongUsage {
		report.PointToHelp(os.Stderr, command.CommandPath())
	}
	os.Exit(status)
}

func rootCommand() *cobra.Command {
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:   "bookfig",
		Short: "Turn short YAML specs into figures for print and the web",
		Long: `bookfig turns short YAML specs into figures for print and the web. A spec says what
a figure is; bookfig solves it, checks the answer and draws it at its printed size.

Exit status: 0 done; 1 a spec is wrong, has no solution or fails an expect, or a file
cannot be written; 2 wrong usage; 3 a search gave up.`,
		Example: `  bookfig init                      start a book in this folder
  bookfig new cake > cake.yaml      start a figure
  bookfig build cake.yaml           write cake.svg and cake.pdf
  bookfig facts cake.yaml regions   print 31`,
		Version:       versionName(),
		SilenceErrors: true,
		SilenceUsage:  true,
		Args:          refuseUnknownCommand,
		RunE:          func(root *cobra.Command, _ []string) error { return root.Help() },

		SuggestionsMinimumDistance: 2,
	}
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return report.Usagef("%v", err) })
	root.AddCommand(commands()...)
	for _, command := range root.Commands() {
		blameUsage(command)
	}
	return root
}

// blameUsage makes a command's complaints about its arguments errors of usage.
func blameUsage(command *cobra.Command) {
	if check := command.Args; check != nil {
		command.Args = func(command *cobra.Command, args []string) error {
			if err := check(command, args); err != nil {
				return report.Usagef("%v\nusage: %s", err, command.UseLine())
			}
			return nil
		}
	}
}

func refuseUnknownCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if args[0] == "version" {
		return report.Usagef("unknown command %q; run `bookfig --version`", args[0])
	}
	if near := root.SuggestionsFor(args[0]); len(near) > 0 {
		return report.Usagef("unknown command %q; did you mean %q?", args[0], near[0])
	}
	if _, err := os.Stat(args[0]); err == nil {
		return report.Usagef("unknown command %q; to draw it, run `bookfig build %s`", args[0], args[0])
	}
	return report.Usagef("unknown command %q", args[0])
}
