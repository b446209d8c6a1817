//go:build unix

package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// row is a piece of work that every tool does.
type row struct {
	name, title string
	figures     []figure
	// after names an earlier row. A peer that fell far behind there sits this one out.
	after string
	limit time.Duration
}

// A tool is stopped after one of these.
const (
	usualLimit = 8 * time.Second
	longLimit  = 60 * time.Second
)

func rows() []row {
	labelled := board(8, 6, 3)
	evenOdd := givenPlane(200, 1)
	labelled.label = label{`2^n \times 2^n, n = 3`, "2^n times 2^n, n = 3"}
	evenOdd.template = "even-odd"
	return []row{
		{"board-8", "8×8 board", []figure{labelled}, "", usualLimit},
		{"book", "book of 200", book(), "board-8", longLimit},
		{"board-256", "256×256 board", []figure{board(256, 6, 3)}, "", usualLimit},
		{"board-1024", "1024×1024 board", []figure{board(1024, 6, 3)}, "board-256", longLimit},
		{"plane-200", "200 lines", []figure{givenPlane(200, 1)}, "", usualLimit},
		{"even-odd", "200 lines, peer fills by even-odd", []figure{evenOdd}, "", usualLimit},
		{"cake-6", "cake, 6 points", []figure{cake(6, "")}, "", usualLimit},
		{"cake-30", "cake, 30 points", []figure{cake(30, "spacing: equal")}, "", usualLimit},
		{"plot", "plot of three curves", []figure{threeCurves()}, "", usualLimit},
	}
}

// race is one row in one or both formats. Its first entrant is bookfig, and in the comparison its second is Typst.
type race struct {
	*row
	formats  []string
	entrants []*entrant
}

// entrant is one tool's part in a race.
type entrant struct {
	name string
	// The commands run in each folder in turn, and leave the files.
	folders, files []string
	commands       [][]string
	samples        samples
	// excuse says why there is no time.
	excuse string
	// written is the length of all the files.
	written int64
}

// races returns a race for each format, or one for both if the row is a book.
func (r *row) races() []*race {
	if len(r.figures) > 1 {
		return []*race{{row: r, formats: []string{"svg", "pdf"}}}
	}
	return []*race{{row: r, formats: []string{"svg"}}, {row: r, formats: []string{"pdf"}}}
}

// hold writes a row's sources and runs its races.
func (l *lab) hold(ctx context.Context, r *row, earlier []*race) ([]*race, error) {
	home := filepath.Join(l.folder, r.name)
	races := r.races()
	var layouts []*layout
	for i, f := range r.figures {
		solved, err := f.layout(ctx)
		if err != nil {
			return nil, err
		}
		if err := writeFile(filepath.Join(home, "specs", fmt.Sprint(i, ".yaml")), []byte(f.source())); err != nil {
			return nil, err
		}
		layouts = append(layouts, solved)
	}
	for _, race := range races {
		race.entrants = []*entrant{l.ours(home, race)}
		for _, p := range peers() {
			e, err := race.enter(home, p, layouts, earlier)
			if err != nil {
				return nil, err
			}
			race.entrants = append(race.entrants, e)
		}
		if err := l.runRace(ctx, race); err != nil {
			return nil, err
		}
	}
	return races, nil
}

// runRace times the entrants. Only bookfig's failure is an error.
func (l *lab) runRace(ctx context.Context, r *race) error {
	if err := l.runInTurn(ctx, r.entrants, r.limit, time.Second); err != nil {
		return err
	}
	if excuse := r.entrants[0].excuse; excuse != "" {
		return fmt.Errorf("bookfig on %s: %s", r.title, excuse)
	}
	return nil
}

func (l *lab) ours(home string, r *race) *entrant {
	specs := "specs/0.yaml"
	if len(r.figures) > 1 {
		specs = "specs"
	}
	build := []string{l.bookfig, "build", specs, "-f", strings.Join(r.formats, ","), "-o", "bookfig"}
	e := &entrant{name: "bookfig", folders: []string{home}, commands: [][]string{build}}
	for i := range r.figures {
		for _, format := range r.formats {
			e.files = append(e.files, filepath.Join(home, "bookfig", fmt.Sprint(i, ".", format)))
		}
	}
	return e
}

func (r *race) enter(home string, p peer, layouts []*layout, earlier []*race) (*entrant, error) {
	e := &entrant{name: p.name}
	for _, format := range r.formats {
		e.commands = append(e.commands, p.commands[format]...)
		if p.missing(format) != "" {
			e.excuse = "no " + p.missing(format)
		}
	}
	for _, before := range earlier {
		leadsToThis := before.name == r.after && (len(r.formats) > 1 || before.formats[0] == r.formats[0])
		if e.excuse == "" && leadsToThis && before.farBehind(p.name) {
			e.excuse = "skipped"
		}
	}
	if p.templates.Lookup(r.figures[0].template) == nil {
		e.excuse = "not tried"
	}
	for i := 0; i < len(layouts) && e.excuse == ""; i++ {
		folder := filepath.Join(home, p.name, fmt.Sprint(i))
		if err := p.writeSource(folder, r.figures[i].template, layouts[i]); err != nil {
			return nil, err
		}
		e.folders = append(e.folders, folder)
		for _, format := range r.formats {
			e.files = append(e.files, filepath.Join(folder, "figure."+format))
		}
	}
	return e, nil
}

// fastestPeer returns nil if no peer finished.
func (r *race) fastestPeer() (best *entrant) {
	for _, e := range r.entrants[1:] {
		if e.excuse == "" && (best == nil || e.samples.median().wall < best.samples.median().wall) {
			best = e
		}
	}
	return best
}

// farBehind reports whether a peer failed, or took over twice as long as the fastest.
func (r *race) farBehind(name string) bool {
	for _, e := range r.entrants {
		if e.name == name {
			return e.excuse != "" || e.samples.median().wall > 2*r.fastestPeer().samples.median().wall
		}
	}
	return false
}

// runInTurn takes the entrants in rounds, so that all meet the same conditions, until each has had its share of time.
// A first run warms the system's caches, and counts only if it is too long to repeat.
func (l *lab) runInTurn(ctx context.Context, entrants []*entrant, limit, share time.Duration) error {
	for round := range mostRuns + 1 {
		for _, e := range entrants {
			if e.excuse != "" || e.samples.enough(share) {
				continue
			}
			c, err := l.runOnce(ctx, e, limit)
			switch {
			case ctx.Err() != nil:
				return ctx.Err()
			case errors.Is(err, errTooSlow):
				e.excuse = "over " + seconds(limit)
			case err != nil:
				log.Printf("%s failed: %v", e.name, err)
				e.excuse = "failed"
			case round > 0 || c.wall > 2*share:
				e.samples = append(e.samples, c)
			}
		}
	}
	return nil
}

// runOnce starts without the entrant's files, so that a run that writes nothing cannot pass.
func (l *lab) runOnce(ctx context.Context, e *entrant, limit time.Duration) (total cost, err error) {
	for _, file := range e.files {
		if err := os.Remove(file); err != nil && !errors.Is(err, os.ErrNotExist) {
			return total, err
		}
	}
	for _, folder := range e.folders {
		c, _, err := l.run(ctx, folder, limit-total.wall, e.commands...)
		if err != nil {
			return total, err
		}
		total = total.then(c)
	}
	e.written = 0
	for _, file := range e.files {
		info, err := os.Stat(file)
		if err != nil {
			return total, err
		}
		e.written += info.Size()
	}
	return total, nil
}
