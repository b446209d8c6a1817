//go:build unix

package main

import (
	"fmt"
	"strings"
)

// speeds returns the table of time.
func speeds(races []*race) string {
	heads := []string{"work", "format"}
	for _, e := range races[0].entrants {
		heads = append(heads, e.name)
	}
	speed := newTable(append(heads, "bookfig is faster by")...)
	for _, r := range races {
		speed.add(r.timeCells()...)
	}
	return "Wall time: the median of so many (runs).\n\n" + speed.String()
}

// results returns the table of time, and that of memory and size.
func results(races []*race) string {
	sizes := newTable("work", "format", "peak memory", "file")
	for _, r := range races {
		sizes.add(r.sizeCells()...)
	}
	return speeds(races) + "\nMemory, and size without gzip: bookfig's, and then (the fastest peer's).\n\n" + sizes.String()
}

func (r *race) nameCells() []string {
	return []string{r.title, strings.ToUpper(strings.Join(r.formats, ", "))}
}

func (r *race) timeCells() []string {
	cells := r.nameCells()
	for _, e := range r.entrants {
		if e.excuse != "" {
			cells = append(cells, e.excuse)
		} else {
			cells = append(cells, fmt.Sprintf("%s (%d)", seconds(e.samples.median().wall), len(e.samples)))
		}
	}
	rival := r.fastestPeer()
	if rival == nil {
		return append(cells, "nothing to compare")
	}
	ratio := float64(rival.samples.median().wall) / float64(r.entrants[0].samples.median().wall)
	return append(cells, times(ratio))
}

func (r *race) sizeCells() []string {
	own := r.entrants[0]
	memory := size(own.samples.median().peak)
	file := size(own.written)
	if rival := r.fastestPeer(); rival != nil {
		memory += " (" + size(rival.samples.median().peak) + ")"
		file += " (" + size(rival.written) + ")"
	}
	return append(r.nameCells(), memory, file)
}
