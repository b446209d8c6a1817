package pascal

import (
	"fmt"
	"strings"

	"bookfig/figures/internal/kinds/internal/spoken"
)

// maxRowsInAlt is how many rows the alt text reads out; more go in the description.
const maxRowsInAlt = 7

// maxEntriesInAlt is how many those rows have.
const maxEntriesInAlt = maxRowsInAlt * (maxRowsInAlt + 1) / 2

func (s shading) inWords() string {
	switch {
	case s.modulus == 2 && s.multiples:
		return "even entries"
	case s.modulus == 2:
		return "odd entries"
	case s.multiples:
		return fmt.Sprint("multiples of ", s.modulus)
	}
	return fmt.Sprintf("entries that %d does not divide", s.modulus)
}

// describe tells what a view shows: the texts, and the remainders that are shaded. Either may be nil.
func (p *figure) describe(texts [][]string, shaded [][]uint16) (alt, description string) {
	view := p.declared.View.Value
	shade := p.pattern()
	alt = p.window.inWords()
	switch {
	case texts == nil:
		alt += ", as a pattern of cells without numbers."
	case view == "binomials":
		alt += ", with entry k of row n written as n choose k."
	case view == "remainders":
		alt += fmt.Sprintf(", showing each entry's remainder on division by %d.", shade.modulus)
	case p.asksForLastRow() && p.show.Given:
		alt += fmt.Sprintf(". Those of row %d are question marks.", p.window.bottom)
	case p.asksForLastRow():
		alt += ", whose entries are question marks."
	default:
		alt += "."
	}
	if shaded != nil {
		alt += fmt.Sprintf(" The %s are shaded", shade.inWords())
		if !p.show.Given {
			alt += fmt.Sprintf(": %d of the %d", shade.count(shaded), p.entries())
		}
		alt += "."
		if shade.tints() > 1 {
			alt += " A greater remainder has a stronger tint."
		}
	}
	if texts == nil || view == "binomials" {
		return alt, ""
	}
	var rows []string
	for n, row := range texts {
		if row != nil {
			rows = append(rows, fmt.Sprintf("Row %d: %s.", n, strings.Join(row, ", ")))
		}
	}
	if p.asksForLastRow() {
		rows = rows[:len(rows)-1]
	}
	description = strings.Join(rows, " ")
	if len(rows) <= maxRowsInAlt && len(p.window.excerpt) <= maxEntriesInAlt {
		return strings.TrimSpace(alt + " " + description), ""
	}
	if p.show.Given {
		return alt, description
	}
	return spoken.FirstThatFits(alt+" "+rows[len(rows)-1], alt), description
}
