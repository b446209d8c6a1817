package opentype

import (
	"math"
	"slices"
	"testing"

	"codeberg.org/go-fonts/latin-modern/lmmath"
	"codeberg.org/go-fonts/latin-modern/lmroman10regular"
	"golang.org/x/image/font/gofont/goregular"
)

// FuzzDamagedFont writes some bytes into one table of a sound font. It may be refused, but must not panic or hang.
func FuzzDamagedFont(f *testing.F) {
	fonts := [][]byte{lmmath.TTF, lmroman10regular.TTF, goregular.TTF}
	tags := []string{"MATH", "GSUB", "GPOS", "CFF ", "head", "cmap", "OS/2", "name", "glyf", "hmtx"}
	for font := range fonts {
		for tag := range tags {
			f.Add(uint8(font), uint8(tag), uint32(6), []byte{0xff, 0xff, 0, 1})
		}
	}
	f.Fuzz(func(t *testing.T, font, tag uint8, at uint32, damage []byte) {
		data := slices.Clone(fonts[int(font)%len(fonts)])
		if target := table(data).named(tags[int(tag)%len(tags)]); len(target) > 0 {
			copy(target[int(at)%len(target):], damage)
		}
		face, err := Open(data, Options{Faithful: at%2 == 0})
		if err != nil {
			return
		}
		face.Constants()
		var word []*Glyph
		for _, r := range "fiAV(√∑′" {
			if g, _ := face.Rune(r); g != nil {
				word = append(word, g)
				exercise(t, g, word[0])
			}
		}
		_, _ = Ligate(word)
	})
}

func exercise(t *testing.T, g, neighbour *Glyph) {
	const tall, mostParts = 6, 10_000
	if size := g.Width + g.Top + Kern(neighbour, g); math.IsNaN(size) || math.IsInf(size, 0) {
		t.Errorf("%q has the size %v", g.Text, size)
	}
	_, _ = g.ScriptForm(1)
	_, _, _ = g.Variant(Upwards, tall)
	if parts, _ := g.Assemble(Upwards, tall); len(parts) > mostParts {
		t.Errorf("%q is built of %d parts", g.Text, len(parts))
	}
}
