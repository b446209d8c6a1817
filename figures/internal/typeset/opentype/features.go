package opentype

import (
	"slices"
)

// The types of GPOS and GSUB lookup that are read.
const (
	pairPositioning       = 2
	positioningExtension  = 9
	singleSubstitution    = 1
	alternateSubstitution = 3
	ligatureSubstitution  = 4
	chainedSubstitution   = 6
	substitutionExtension = 7
)

// Real fonts stay far below these; a damaged one must not make every glyph slow.
const (
	mostLookups   = 64
	mostSubtables = 512
)

// lookup is a list of subtables, of which the first that matches applies.
type lookup []table

// scriptOrder lists the scripts whose features may apply, of which the first that a font has does.
type scriptOrder [3]string

var (
	mathsFirst = scriptOrder{"math", "latn", "DFLT"}
	textFirst  = scriptOrder{"latn", "DFLT", "math"}
)

func (f *Face) readFeatures(o Options) {
	forText := mathsFirst
	if o.Faithful {
		forText = textFirst
	}
	substitutions := f.file.named("GSUB")
	f.kerning = forText.lookups(f.file.named("GPOS"), "kern", pairPositioning, positioningExtension)
	f.ligatures = forText.lookups(substitutions, "liga", ligatureSubstitution, substitutionExtension)
	if f.ligatures == nil {
		f.contextualLigatures = forText.lookups(substitutions, "liga", chainedSubstitution, substitutionExtension) != nil
	}
	f.scriptForms = mathsFirst.lookups(substitutions, "ssty", alternateSubstitution, substitutionExtension)
	f.soleScriptForms = mathsFirst.lookups(substitutions, "ssty", singleSubstitution, substitutionExtension)
}

// defaultLanguage returns the list of features that apply.
func (order scriptOrder) defaultLanguage(scripts table) table {
	for _, tag := range order {
		for i := range scripts.u16(0) {
			if scripts.hasTag(2+6*i, tag) {
				return scripts.child(6 + 6*i).child(0)
			}
		}
	}
	return nil
}

// lookups returns a feature's lookups of one type, from a GPOS or GSUB table.
func (order scriptOrder) lookups(t table, tag string, kind, extension int) []lookup {
	language := order.defaultLanguage(t.child(4))
	features := t.child(6)
	all := t.child(8)
	var numbers []int
	for i := range language.u16(4) {
		record := 2 + 6*language.u16(6+2*i)
		if !features.hasTag(record, tag) {
			continue
		}
		feature := features.child(record + 4)
		for j := range min(feature.u16(2), mostLookups-len(numbers)) {
			numbers = append(numbers, feature.u16(4+2*j))
		}
	}
	slices.Sort(numbers)
	var lookups []lookup
	for _, number := range slices.Compact(numbers) {
		header := all.child(2 + 2*number)
		var subtables lookup
		for i := range min(header.u16(4), mostSubtables) {
			subtable := header.child(6 + 2*i)
			found := header.u16(0)
			if found == extension {
				found = subtable.u16(2)
				subtable = subtable.from(subtable.u32(4))
			}
			if found == kind {
				subtables = append(subtables, subtable)
			}
		}
		if subtables != nil {
			lookups = append(lookups, subtables)
		}
	}
	return lookups
}
