package typeset

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"codeberg.org/go-fonts/latin-modern/lmsans10regular"
	"github.com/go-text/typesetting/font/cff"
)

// These fonts are in the Debian packages that .ci/run installs.
const (
	pagella     = "/usr/share/texmf/fonts/opentype/public/tex-gyre/texgyrepagella-regular.otf"
	asana       = "/usr/share/fonts/opentype/asana-math/Asana-Math.otf"
	libertine   = "/usr/share/fonts/opentype/linux-libertine/LinLibertine_R.otf"
	dejaVuSans  = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"
	dejaVuSerif = "/usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf"
	inter       = "/usr/share/fonts/truetype/inter-vf/Inter.var.ttf"
	oldSTIX     = "/usr/share/fonts/opentype/stix-word/STIXMath-Regular.otf"
)

func installed(t *testing.T, path string) *File {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil && os.Getenv("BOOKFIG_NO_SKIP") == "" {
		t.Skipf("skipped: %s is not installed", path)
	}
	if err != nil {
		t.Fatal(err)
	}
	return &File{path, data}
}

// tableOf returns a table of a font, in place.
func tableOf(data []byte, tag string) []byte {
	record := data[bytes.Index(data, []byte(tag)):]
	return data[binary.BigEndian.Uint32(record[8:]):][:binary.BigEndian.Uint32(record[12:])]
}

func inkHeight(b Box) float64 { return b.Ink.Bottom - b.Ink.Top }

// glyphInk returns the ink of one glyph of a box.
func glyphInk(b Box, i int) Rect {
	g := b.Glyphs[i]
	scale := g.Size / float64(g.Outline.UnitsPerEm)
	ink := Rect{math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)}
	for point := range slices.Chunk(g.Outline.Coords, 2) {
		x := g.X + float64(float64(point[0])*scale)
		y := g.Y - float64(float64(point[1])*scale)
		ink = Rect{min(ink.Left, x), min(ink.Top, y), max(ink.Right, x), max(ink.Bottom, y)}
	}
	return ink
}

func TestTheFirstEditionKernsByTheMathsScript(t *testing.T) {
	c := Config{Regular: installed(t, libertine)}
	if got := len(set(t, c, "office", ten).Glyphs); got != len("office") {
		t.Errorf("office has %d glyphs", got)
	}
	apart := set(t, c, "A", ten).Width + set(t, c, "V", ten).Width
	if got := set(t, c, "AV", ten).Width; !near(got, apart) {
		t.Errorf("AV is %g wide, want %g", got, apart)
	}
}

func TestAStubOfAMathsTableIsNotBelieved(t *testing.T) {
	for _, path := range []string{libertine, dejaVuSans, dejaVuSerif} {
		file := installed(t, path)
		for _, c := range []Config{{Regular: file}, {Regular: file, Faithful: true}, {Maths: file, Faithful: true}} {
			limit := set(t, c, `$$\sum^n$$`, ten)
			if sum := glyphInk(limit, 0); sum.Top-glyphInk(limit, 1).Bottom < 1 || sum.Bottom-sum.Top < 13 {
				t.Errorf("%s: the sum is at %v, and its limit at %v", path, sum, glyphInk(limit, 1))
			}
			pair := set(t, c, `$\binom{n}{k}$`, ten)
			if left, right := glyphInk(pair, 0), glyphInk(pair, 3); math.Abs(left.Top-right.Top) > 0.1 {
				t.Errorf("%s: the brackets are at %v and %v", path, left, right)
			}
			root := set(t, c, `$\sqrt{x}$`, ten)
			if sign := glyphInk(root, 0); sign.Right < root.Rules[0].Left || sign.Right > root.Rules[0].Left+1 {
				t.Errorf("%s: the root's sign is at %v, and its bar at %v", path, sign, root.Rules[0])
			}
		}
	}
	if got := fonts(set(t, Config{Regular: installed(t, libertine)}, `$2+n$`, ten)); got != "LinLibertineO STIXTwoMath-Regular" {
		t.Errorf("a plain formula has changed its fonts to %s", got)
	}
}

func TestOddMathsFontsStayReadable(t *testing.T) {
	for _, path := range []string{asana, oldSTIX, libertine, dejaVuSerif} {
		c := Config{Regular: installed(t, path)}
		if prime := glyphInk(set(t, c, `$f'$`, ten), 1); prime.Bottom-prime.Top < 2.5 {
			t.Errorf("%s: a prime is a speck at %v", path, prime)
		}
		integral := set(t, c, `$$\int^1$$`, ten)
		if sign, limit := glyphInk(integral, 0), glyphInk(integral, 1); limit.Left < sign.Right-0.5 {
			t.Errorf("%s: the integral at %v runs into its limit at %v", path, sign, limit)
		}
		hatted := set(t, c, `$\widehat{xyz}$`, ten)
		if hat := glyphInk(hatted, 3); hat.Right-hat.Left > hatted.Width+5 || hat.Right-hat.Left < hatted.Width/2 {
			t.Errorf("%s: the hat at %v is for a width of %g", path, hat, hatted.Width)
		}
	}
}

func TestWhatCannotGrowIsBorrowed(t *testing.T) {
	data := slices.Clone(latinModern.maths.contents())
	maths := tableOf(data, "MATH")
	variants := maths[binary.BigEndian.Uint16(maths[8:]):]
	// Without this coverage table, nothing grows sideways.
	binary.BigEndian.PutUint16(variants[4:], 0)
	c := Config{Maths: &File{"own.otf", data}}
	if got := fonts(set(t, c, `$\widehat{xyz}$`, ten)); got != "LatinModernMath-Regular STIXTwoMath-Regular" {
		t.Errorf("a wide hat is set in %s", got)
	}
	if got := fonts(set(t, c, `$\widehat{i}$`, ten)); got != "LatinModernMath-Regular" {
		t.Errorf("a narrow hat is set in %s", got)
	}
}

func TestALetterMadeOfTwoGlyphs(t *testing.T) {
	data := slices.Clone(lmsans10regular.TTF)
	plain := Config{Regular: &File{"plain.otf", lmsans10regular.TTF}}
	programs, err := cff.Parse(tableOf(data, "CFF "))
	if err != nil {
		t.Fatal(err)
	}
	// The program says: an e, and an acute accent 10 units to the right and 100 up.
	const zero, endchar = 139, 14
	index := set(t, plain, "é", ten).Glyphs[0].Outline.Index
	copy(programs.Charstrings[index], []byte{zero + 10, zero + 100, zero + 'e', 247, 194 - 108, endchar})
	want := slices.Clone(set(t, plain, "e", ten).Glyphs[0].Outline.Coords)
	for point := range slices.Chunk(set(t, plain, "´", ten).Glyphs[0].Outline.Coords, 2) {
		want = append(want, point[0]+10, point[1]+100)
	}
	for _, faithful := range []bool{false, true} {
		got := set(t, Config{Regular: &File{"own.otf", data}, Faithful: faithful}, "é", ten).Glyphs[0].Outline.Coords
		if !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestAVariableFontGivesEachFace(t *testing.T) {
	file := installed(t, inter)
	c := Config{Regular: file, Bold: file, Italic: file, BoldItalic: file}
	b := set(t, c, `l\textbf{l}\textit{l\textbf{l}}`, ten)
	if got := len(strings.Fields(fonts(b))); got != 4 {
		t.Errorf("the faces are named %s", fonts(b))
	}
	stem := func(i int) float64 { return glyphInk(b, i).Right - glyphInk(b, i).Left }
	if stem(1) < 1.5*stem(0) || stem(2) < stem(0)+1 || stem(3) < stem(1)+1 {
		t.Errorf("an l is %g, %g, %g and %g wide", stem(0), stem(1), stem(2), stem(3))
	}
}

func TestLicences(t *testing.T) {
	for fsType, want := range map[uint16]bool{0: false, 2: true, 4: false, 6: false, 8: false, 0x104: true, 0x208: true} {
		data := slices.Clone(lmsans10regular.TTF)
		binary.BigEndian.PutUint16(tableOf(data, "OS/2")[8:], fsType)
		c := Config{Bold: &File{"own.otf", data}}
		glyphs := set(t, c, `a\textbf{b}`, ten).Glyphs
		listed := slices.Equal(setter(t, c).RestrictedFiles(), []string{"own.otf"})
		if glyphs[0].Outline.Restricted || glyphs[1].Outline.Restricted != want || listed != want {
			t.Errorf("fsType %#x: the glyph says %v and the list %v, want %v", fsType, glyphs[1].Outline.Restricted, listed, want)
		}
	}
}

func TestScriptsThatNeedShapingAreRefused(t *testing.T) {
	// DejaVu Sans has Lao, Arabic, Hebrew and N'Ko.
	c := Config{Regular: installed(t, dejaVuSans)}
	for text, want := range map[string]string{
		"हिन्दी":      "Devanagari needs its letters joined",
		"น้ำ":         "Thai needs its letters joined",
		"ນ້ຳ":         "Lao needs its letters joined",
		`$\text{ນ້}$`: "Lao needs its letters joined",
		"ᠮᠣᠩ":         "Mongolian needs its letters joined",
		"سلام":        "right to left",
		"ߒߞߏ":         "right to left",
		"\U0001e900":  "right to left",
	} {
		_, err := setter(t, c).Set(text, ten)
		if fault, _ := errors.AsType[*Error](err); fault == nil || !strings.Contains(fault.Message+fault.Hint, want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
	for _, text := range []string{"ລາວ", "q\u0301", "ქართული"} {
		if got := reading(set(t, c, text, ten)); got != text {
			t.Errorf("%s reads %s", text, got)
		}
	}
}

func TestOnlySignsThatMoveOrJoinNeedShaping(t *testing.T) {
	for word, want := range map[string]bool{
		"राम": false, "गीता": false, "केला": false, "अंक": false, "दिन": true, "सत्य": true, "কে": true,
	} {
		if got := strings.ContainsFunc(word, needsShaping); got != want {
			t.Errorf("%s: got %v, want %v", word, got, want)
		}
	}
}
