//go:build unix

package main

import (
	"fmt"
	"strings"
)

// ratioTable starts a table with a column for each entrant.
func ratioTable(races []*race, ratio string) *table {
	heads := []string{"work", "format"}
	for _, e := range races[0].entrants {
		heads = append(heads, e.name)
	}
	return newTable(append(heads, ratio)...)
}

// speeds returns the table of time.
func speeds(races []*race) string {
	speed := ratioTable(races, "bookfig is faster by")
	for _, r := range races {
		wall := func(e *entrant) int64 { return int64(e.samples.median().wall) }
		speed.add(r.cells(r.fastestPeer(), wall, func(e *entrant) string {
			return fmt.Sprintf("%s (%d)", seconds(e.samples.median().wall), len(e.samples))
		})...)
	}
	return "Wall time: the median of so many (runs).\n\n" + speed.String()
}

// results returns the tables of time, memory and size.
func results(races []*race) string {
	memory := ratioTable(races, "fastest peer ÷ bookfig")
	files := ratioTable(races, "Typst ÷ bookfig")
	for _, r := range races {
		peak := func(e *entrant) int64 { return e.samples.median().peak }
		memory.add(r.cells(r.fastestPeer(), peak, func(e *entrant) string { return size(peak(e)) })...)
		written := func(e *entrant) int64 { return e.written }
		files.add(r.cells(r.entrants[1], written, func(e *entrant) string { return size(e.written) })...)
	}
	return speeds(races) +
		"\nPeak memory:\n\n" + memory.String() +
		"\nFile size, without gzip:\n\n" + files.String()
}

// cells returns a race's line of a table, in which bookfig is set against one rival.
func (r *race) cells(rival *entrant, measure func(*entrant) int64, show func(*entrant) string) []string {
	cells := []string{r.title, strings.ToUpper(strings.Join(r.formats, ", "))}
	for _, e := range r.entrants {
		if e.excuse != "" {
			cells = append(cells, e.excuse)
		} else {
			cells = append(cells, show(e))
		}
	}
	if rival == nil || rival.excuse != "" {
		return append(cells, "nothing to compare")
	}
	ratio := float64(measure(rival)) / float64(measure(r.entrants[0]))
	return append(cells, times(ratio))
}
