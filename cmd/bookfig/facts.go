package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"bookfig/cmd/bookfig/internal/discover"
	"bookfig/cmd/bookfig/internal/progress"
	"bookfig/cmd/bookfig/internal/replace"
	"bookfig/figures"
)

func factsCommand() *cobra.Command {
	var options figures.Options
	var asJSON bool
	command := &cobra.Command{
		Use:   "facts SPEC [NAME...]",
		Short: "Print what is true of a figure",
		Long: `Facts prints the named facts of a spec, one bare value to a line; a picture takes a
line for each row. Without names it lists all that are quick to work out.
"bookfig kinds KIND" says which facts a kind has.`,
		Example: `  bookfig facts cake.yaml
  bookfig facts cake.yaml regions crossings
  echo '{kind: tiling, board: 8x8, pieces: domino}' | bookfig facts - tilings --json`,
		Args: needSpec,
		ValidArgsFunction: func(command *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
			if len(args) == 0 {
				return completeSpecs(command, args, typed)
			}
			return nil, cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(command *cobra.Command, args []string) error {
			facts, err := findFacts(command.Context(), discover.File(args[0]), options, args[1:])
			if err != nil {
				return err
			}
			var text string
			switch {
			case asJSON:
				text, err = factsAsJSON(facts)
				if err != nil {
					return err
				}
			case len(args) > 1:
				text = bareFacts(facts)
			default:
				text = namedFacts(facts)
			}
			return replace.WriteFile(replace.StandardOutput, []byte(text))
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print one JSON object")
	declareThemeFlag(command, &options.Theme)
	declareSetFlag(command, &options.Set)
	return command
}

func findFacts(ctx context.Context, spec discover.Spec, options figures.Options, names []string) ([]figures.Fact, error) {
	line := progress.Start(1)
	defer line.Stop()
	options.Progress = line.Begin(spec.Title()).Spent
	figure, _, err := spec.Load(ctx, options)
	if err != nil {
		return nil, err
	}
	if len(names) == 0 {
		return figure.Facts()
	}
	facts := make([]figures.Fact, len(names))
	faults := make([]error, len(names))
	for i, name := range names {
		facts[i], faults[i] = figure.Fact(name)
	}
	return facts, errors.Join(faults...)
}

func bareFacts(facts []figures.Fact) string {
	var text strings.Builder
	for _, fact := range facts {
		text.WriteString(strings.TrimSuffix(fact.String(), "\n") + "\n")
	}
	return text.String()
}

// namedFacts writes a picture as a YAML block, ready to be pasted into a spec.
func namedFacts(facts []figures.Fact) string {
	var text strings.Builder
	for _, fact := range facts {
		value := strings.TrimSuffix(fact.String(), "\n")
		if strings.Contains(value, "\n") {
			value = "|\n  " + strings.ReplaceAll(value, "\n", "\n  ")
		}
		text.WriteString(strings.TrimSpace(fact.Name+": "+value) + "\n")
	}
	return text.String()
}

// factsAsJSON keeps the facts in order, which a map would not.
func factsAsJSON(facts []figures.Fact) (string, error) {
	var members []string
	seen := map[string]bool{}
	for _, fact := range facts {
		value, err := json.Marshal(fact)
		if err != nil {
			return "", err
		}
		if !seen[fact.Name] {
			seen[fact.Name] = true
			members = append(members, fmt.Sprintf("\n  %q: %s", fact.Name, value))
		}
	}
	return "{" + strings.Join(members, ",") + "\n}\n", nil
}
