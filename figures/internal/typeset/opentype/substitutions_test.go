package opentype

import (
	"encoding/binary"
	"slices"
	"testing"

	"golang.org/x/image/font/gofont/goregular"
)

func fields(values ...int) []byte {
	var b []byte
	for _, v := range values {
		b = binary.BigEndian.AppendUint16(b, uint16(v))
	}
	return b
}

// withScriptForms returns a font file whose only table is a GSUB with ssty as one single substitution.
func withScriptForms(subtable []byte) table {
	scripts := slices.Concat(fields(1), []byte("math"), fields(8, 4, 0, 0, 0xffff, 1, 0))
	features := slices.Concat(fields(1), []byte("ssty"), fields(8, 0, 1, 0))
	lookups := slices.Concat(fields(1, 4, singleSubstitution, 0, 1, 8), subtable)
	gsub := slices.Concat(fields(1, 0, 10, 10+len(scripts), 10+len(scripts)+len(features)), scripts, features, lookups)
	return slices.Concat(fields(1, 0, 1, 0, 0, 0), []byte("GSUB"), fields(0, 0, 0, 28, 0, len(gsub)), gsub)
}

// Libertinus Math gives its primes in this way.
func TestAScriptFormMayBeASingleSubstitution(t *testing.T) {
	const from, to = 50, 40
	for name, subtable := range map[string][]byte{
		"by a difference": fields(1, 6, to-from, 1, 1, from),
		"by a list":       fields(2, 8, 1, to, 1, 1, from),
	} {
		face, err := Open(goregular.TTF, Options{})
		if err != nil {
			t.Fatal(err)
		}
		face.file = withScriptForms(subtable)
		face.readFeatures(Options{Faithful: true})
		for index, want := range map[int]int{from: to, from + 1: from + 1} {
			g, _ := face.Glyph(index, "")
			if got, err := g.ScriptForm(2); err != nil || got.Index != want {
				t.Errorf("%s: glyph %d becomes %+v (%v), want %d", name, index, got, err, want)
			}
		}
	}
}
