//go:build unix

// Command bench times bookfig beside Typst, MetaPost, TikZ and Graphviz, and rewrites the
// figures in docs/performance.md. Run it from the project's root.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
)

func main() {
	log.SetFlags(0)
	only := flag.String("only", "comparison,graphs,curves", "what to measure, of: "+strings.Join(choices(), ", "))
	page := flag.String("page", "docs/performance.md",
		"the page in which each section that is measured whole is rewritten; empty for none")
	keep := flag.String("keep", "", "a folder in which to leave every tool's sources and pictures")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, strings.Split(*only, ","), *page, *keep)
	stop()
	if err != nil {
		log.Fatal("bench: ", err)
	}
}

func choices() []string {
	names := []string{"comparison", "graphs", "curves", "counting"}
	for _, r := range rows() {
		names = append(names, r.name)
	}
	for _, g := range graphRows {
		names = append(names, g.name)
	}
	return names
}

func run(ctx context.Context, only []string, page, folder string) error {
	for _, name := range only {
		if !slices.Contains(choices(), name) {
			return fmt.Errorf("there is no %q to measure; choose from %s", name, strings.Join(choices(), ", "))
		}
	}
	if _, err := os.Stat(page); page != "" && err != nil {
		return fmt.Errorf("%w; run this from the project's root", err)
	}
	if folder == "" {
		temporary, err := os.MkdirTemp("", "bookfig-bench")
		if err != nil {
			return err
		}
		defer os.RemoveAll(temporary)
		folder = temporary
	}
	l, err := newLab(ctx, folder)
	if err != nil {
		return err
	}
	publish := func(section, text string) error {
		whole := slices.Contains(only, section)
		chosen := section
		if !whole {
			chosen = strings.Join(only, ",")
		}
		text += fmt.Sprintf("\nMeasured by `go run ./bench -only %s` on %s.\n", chosen, machine())
		fmt.Print("\n", text)
		if page == "" || !whole {
			return nil
		}
		return rewriteSection(page, section, text)
	}

	text, err := l.comparison(ctx, only)
	if text != "" {
		err = publish("comparison", text)
	}
	if err == nil {
		text, err = l.graphs(ctx, only)
		if text != "" {
			err = publish("graphs", text)
		}
	}
	if err == nil && slices.Contains(only, "curves") {
		var picture []byte
		text, picture, err = l.scaling(ctx)
		if err == nil {
			err = publish("curves", text)
			if page != "" {
				err = errors.Join(err, os.WriteFile(filepath.Join(filepath.Dir(page), "performance.svg"), picture, 0o666))
			}
		}
	}
	if err == nil && slices.Contains(only, "counting") {
		text, err = l.counting(ctx)
		if err == nil {
			err = publish("counting", text)
		}
	}
	return err
}

// comparison returns the tables of the chosen rows, or nothing if there are none.
func (l *lab) comparison(ctx context.Context, only []string) (string, error) {
	var races []*race
	for _, r := range rows() {
		if slices.Contains(only, "comparison") || slices.Contains(only, r.name) {
			log.Println("timing", r.title)
			held, err := l.hold(ctx, &r, races)
			if err != nil {
				return "", err
			}
			races = append(races, held...)
		}
	}
	if races == nil {
		return "", nil
	}
	var versions []string
	for _, p := range peers() {
		versions = append(versions, version(ctx, p.commands["pdf"][0][0], "--version"))
	}
	return results(races) + "\nVersions: " + strings.Join(versions, ", ") + ".\n", nil
}
