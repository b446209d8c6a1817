package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"bookfig/cmd/bookfig/internal/discover"
	"bookfig/cmd/bookfig/internal/progress"
	"bookfig/cmd/bookfig/internal/replace"
	"bookfig/figures"
)

func pinCommand() *cobra.Command {
	var theme string
	command := &cobra.Command{
		Use:   "pin SPEC",
		Short: "Write what the solver chose into a spec",
		Long: `Pin writes the solver's choice (a tiling, lines, angles or the places of vertices) into
a spec, where you can adjust it by hand. The file keeps its comments and layout, and is
replaced only if it then draws the same picture. Specs that extend it inherit the choice.
With - for SPEC, pin reads standard input and prints the result.`,
		Example: `  bookfig pin cake.yaml
  bookfig pin - < cake.yaml > pinned.yaml`,
		Args:              needOne("name a spec"),
		ValidArgsFunction: completeSpecs,
		RunE: func(command *cobra.Command, args []string) error {
			return pin(command.Context(), discover.File(args[0]), theme)
		},
	}
	declareThemeFlag(command, &theme)
	return command
}

func pin(ctx context.Context, spec discover.Spec, theme string) error {
	source, err := sourceToPin(ctx, spec, theme)
	if err != nil {
		return err
	}
	line := progress.Start(1)
	task := line.Begin(spec.Title())
	pinned, err := figures.Pin(ctx, spec.Title(), source, figures.Options{Theme: theme, Progress: task.Spent})
	line.Stop()
	switch {
	case err != nil:
		return err
	case spec.Path == discover.StandardInput:
		return replace.WriteFile(replace.StandardOutput, pinned)
	case bytes.Equal(pinned, source):
		fmt.Fprintf(os.Stderr, "%s: nothing to pin: the solver chose nothing here\n", spec.Path)
		return nil
	}
	// A search can take long enough for the author to save again.
	if now, err := os.ReadFile(spec.Path); err != nil || !bytes.Equal(now, source) {
		return errors.New(spec.Path + " changed while it was being pinned; try again")
	}
	return replace.WriteFile(spec.Path, pinned)
}

func sourceToPin(ctx context.Context, spec discover.Spec, theme string) ([]byte, error) {
	if spec.Path == discover.StandardInput {
		const beyondAnySpec = 17 << 20
		return io.ReadAll(io.LimitReader(os.Stdin, beyondAnySpec))
	}
	// Load explains a path that is missing, too large or no ordinary file.
	if _, _, err := spec.Load(ctx, figures.Options{Theme: theme}); err != nil {
		return nil, err
	}
	return os.ReadFile(spec.Path)
}
