package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"bookfig/cmd/bookfig/internal/columns"
	"bookfig/cmd/bookfig/internal/replace"
	"bookfig/cmd/bookfig/internal/report"
	"bookfig/figures"
)

func kindsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "kinds [KIND]",
		Short: "List the kinds of figure, or one kind's keys, views, facts and anchors",
		Example: `  bookfig kinds
  bookfig kinds triomino`,
		Args:              atMost(1),
		ValidArgsFunction: completeKinds,
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return replace.WriteFile(replace.StandardOutput, []byte(kindList()))
			}
			kind, err := findKind(args[0])
			if err != nil {
				return err
			}
			return replace.WriteFile(replace.StandardOutput, []byte(kindPage(kind)))
		},
	}
}

func completeKinds(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	var names []string
	for _, kind := range figures.Kinds() {
		if len(args) == 0 {
			names = append(names, cobra.CompletionWithDesc(kind.Name, kind.Summary))
		}
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

func findKind(name string) (figures.Kind, error) {
	kind, err := figures.FindKind(name)
	var e *figures.Error
	if errors.As(err, &e) {
		return kind, report.Usagef("%s; %s", e.Message, e.Hint)
	}
	return kind, err
}

func kindList() string {
	var rows []figures.Term
	for _, kind := range figures.Kinds() {
		rows = append(rows, figures.Term{Name: kind.Name, Help: kind.Summary})
	}
	return columns.Table("", rows)
}

func kindPage(kind figures.Kind) string {
	var page strings.Builder
	fmt.Fprintf(&page, "%s: %s\n", kind.Name, kind.Summary)
	section := func(title string, rows []figures.Term) {
		if len(rows) > 0 {
			fmt.Fprintf(&page, "\n%s:\n%s", title, columns.Table("  ", rows))
		}
	}
	section("Keys", keyRows(kind.Keys))
	section("Views", kind.Views)
	section("Facts", kind.Facts)
	section("Anchors", kind.Anchors)
	fmt.Fprintf(&page, "\nKeys of every figure:\n%s", columns.Wrap("  ", commonKeyNames()))
	fmt.Fprintf(&page, "\nRun `bookfig new %s` for an example.\n", kind.Name)
	return page.String()
}

func keyRows(keys []figures.Key) []figures.Term {
	rows := make([]figures.Term, len(keys))
	for i, key := range keys {
		rows[i] = figures.Term{Name: key.Name, Help: columns.Sentence(key.Help) + " Takes " + key.Takes + "."}
		switch {
		case key.Required:
			rows[i].Help += " Required."
		case key.Default != "":
			rows[i].Help += " Default: " + key.Default + "."
		}
	}
	return rows
}

func commonKeyNames() string {
	var names []string
	for _, key := range figures.CommonKeys() {
		names = append(names, key.Name)
	}
	return strings.Join(names, ", ")
}
