package typeset

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"codeberg.org/go-fonts/latin-modern/lmsans10regular"

	"bookfig/internal/tex"
)

func TestFontsChosen(t *testing.T) {
	own := &File{"own.otf", lmsans10regular.TTF}
	for _, c := range []struct {
		config     Config
		text, want string
	}{
		{Config{}, `$2^n$`, "LatinModernMath-Regular"},
		{Config{}, `a\textbf{b\textit{c}}\textit{d}`, "LMRoman10-Regular LMRoman10-Bold LMRoman10-BoldItalic LMRoman10-Italic"},
		{Config{}, `Δα\textbf{ж}`, "STIXTwoText-Regular STIXTwoText-Bold"},
		{Config{}, "≤♠♞", "LatinModernMath-Regular STIXTwoMath-Regular"},
		{Config{Family: "stix"}, `a$b$`, "STIXTwoText-Regular STIXTwoMath-Regular"},
		{Config{Family: "liberation-sans"}, `$2^n\sin\alpha\le$`, "LiberationSans LiberationSans-Italic STIXTwoMath-Regular"},
		{Config{Regular: own}, `a$2$`, "LMSans10-Regular"},
		{Config{Regular: own}, `$+n$ж`, "LatinModernMath-Regular STIXTwoText-Regular"},
		{
			Config{Regular: &File{"own.ttf", sansFaces[regular].contents()}, Maths: &File{"maths.otf", stix.maths.contents()}},
			`a$2$`, "LiberationSans STIXTwoMath-Regular",
		},
		{Config{Regular: &File{"both.otf", stix.maths.contents()}}, `a$n$`, "STIXTwoMath-Regular"},
	} {
		if got := fonts(set(t, c.config, c.text, ten)); got != c.want {
			t.Errorf("%s is set in %s, want %s", c.text, got, c.want)
		}
	}
}

func TestCapHeightIsThatOfH(t *testing.T) {
	for _, c := range []Config{{}, {Family: "stix"}, {Family: "liberation-sans"}, {Regular: &File{"own.otf", lmsans10regular.TTF}}} {
		if got, want := setter(t, c).CapHeight(10), set(t, c, "H", ten).Height; math.Abs(got-want) > 0.01 {
			t.Errorf("%q: cap height %g, but H is %g high", c.Family, got, want)
		}
	}
}

func TestEveryCommandHasGlyphs(t *testing.T) {
	for _, family := range Families() {
		s := setter(t, Config{Family: family})
		for _, name := range tex.MathsCommands() {
			if _, err := s.Set(`$\`+name+`{x}{y} a^{\`+name+`{x}{y}}$`, ten); err != nil && !strings.Contains(err.Error(), `\`+name) &&
				!slices.Contains([]string{"fact", "plural", "begin", "hspace", "mspace", "kern", "mkern", "hskip", "mskip"}, name) {
				t.Errorf(`\%s in %s: %v`, name, family, err)
			}
		}
		for a := tex.Normal; a <= tex.Typewriter; a++ {
			alphabet := a.Command()
			if _, err := s.Set(`$\`+alphabet+`{ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz09αωΓΩϵϖ}$`, ten); err != nil {
				t.Errorf(`\%s in %s: %v`, alphabet, family, err)
			}
		}
	}
}

func TestBadConfigs(t *testing.T) {
	for want, c := range map[string]Config{
		"notes.txt is not a TTF or OTF font": {Regular: &File{"notes.txt", []byte("private words, private words")}},
		"cmr10.pfb is PostScript":            {Regular: &File{"cmr10.pfb", []byte("\x80\x01")}},
		"empty.ttf is not a TTF or OTF font": {Bold: &File{"empty.ttf", nil}},
		"half.otf is not a TTF or OTF font":  {Italic: &File{"half.otf", lmsans10regular.TTF[:9000]}},
		"a.woff2 is a web font":              {Regular: &File{"a.woff2", []byte("wOF2private")}},
		"a.ttc is a collection":              {Regular: &File{"a.ttc", []byte("ttcfprivate")}},
		"text.otf is not a maths font":       {Maths: &File{"text.otf", lmsans10regular.TTF}},
		"unknown font":                       {Family: "times"},
		`\a is defined in terms of itself`:   {Macros: map[string]string{"a": `x\a`}},
	} {
		if _, err := New(c); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "private") {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestDamagedFontsNeverPanic(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	text := `AVATAR office é $\left(\begin{matrix}\sqrt{x^2}\\\underbrace{\hat a+b+c+d+e}\\\sum\\f,\end{matrix}\right\}$`
	refused, failed := 0, 0
	for i := range 150 {
		data := slices.Clone([][]byte{latinModern.maths.contents(), stix.text[regular].contents(), sansFaces[regular].contents()}[i%3])
		// Spoil one table, chosen from the directory.
		record := data[12+16*random.IntN(int(data[5])):]
		number := func(b []byte) int { return int(b[1])<<16 | int(b[2])<<8 | int(b[3]) }
		table := data[number(record[8:]):][:number(record[12:])]
		for range 1 + len(table)/20 {
			table[random.IntN(len(table))] = byte(random.Uint32())
		}
		s, err := New(Config{Regular: &File{"spoilt.otf", data}, Faithful: i%2 == 1})
		if err != nil {
			refused++
		} else if _, err := s.Set(text, ten); err != nil {
			failed++
			if !errors.As(err, new(*Error)) {
				t.Errorf("%v is a %T", err, err)
			}
		}
		if err != nil && !strings.Contains(err.Error(), "spoilt.otf") {
			t.Errorf("%v does not name the file", err)
		}
	}
	if refused == 0 || refused+failed == 150 {
		t.Errorf("%d fonts were refused and %d failed later, so some path is untried", refused, failed)
	}
}
