package figures

// This file says which panels an error or a warning is about.

import (
	"errors"
	"slices"
	"strconv"

	"bookfig/figures/internal/diag"
	"bookfig/internal/prose"
)

// panelsByFault returns the panels in which each fault, known by its place and message, was found.
func panelsByFault(faults []*diag.Error) map[diag.Error][]int {
	panels := map[diag.Error][]int{}
	for _, fault := range faults {
		key := diag.Error{Pos: fault.Pos, Message: fault.Message}
		found := panels[key]
		if fault.Panel > 0 && !slices.Contains(found, fault.Panel) {
			panels[key] = append(found, fault.Panel)
		}
	}
	return panels
}

// inPanels returns the words that open a message about some panels: "in panels 2 and 3, ".
func inPanels(panels []int) string {
	const mostNamed = 4
	var names []string
	for _, panel := range panels[:min(len(panels), mostNamed)] {
		names = append(names, strconv.Itoa(panel))
	}
	switch {
	case len(panels) == 0:
		return ""
	case len(panels) == 1:
		return "in panel " + names[0] + ", "
	case len(panels) > mostNamed:
		names = append(names, "others")
	}
	return "in panels " + prose.List(names, "and") + ", "
}

// unnameShared gives to the whole figure each fault that all of so many panels have.
func unnameShared(faults []*diag.Error, panels int) []*diag.Error {
	found := panelsByFault(faults)
	for _, fault := range faults {
		if len(found[diag.Error{Pos: fault.Pos, Message: fault.Message}]) == panels {
			fault.Panel = 0
		}
	}
	return faults
}

// joinPanelFaults is unnameShared for errors.
func joinPanelFaults(faults []error, panels int) error {
	found := diag.Flatten(errors.Join(faults...))
	return diag.Join(unnameShared(found, panels))
}
