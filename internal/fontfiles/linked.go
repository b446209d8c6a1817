//go:build !fetchfonts

package fontfiles

import (
	"codeberg.org/go-fonts/latin-modern/lmmath"
	"codeberg.org/go-fonts/latin-modern/lmmono10italic"
	"codeberg.org/go-fonts/latin-modern/lmmono10regular"
	"codeberg.org/go-fonts/latin-modern/lmmonolt10bold"
	"codeberg.org/go-fonts/latin-modern/lmroman10bold"
	"codeberg.org/go-fonts/latin-modern/lmroman10bolditalic"
	"codeberg.org/go-fonts/latin-modern/lmroman10italic"
	"codeberg.org/go-fonts/latin-modern/lmroman10regular"
	"codeberg.org/go-fonts/latin-modern/lmroman7regular"
	"codeberg.org/go-fonts/latin-modern/lmsans10bold"
	"codeberg.org/go-fonts/latin-modern/lmsans10oblique"
	"codeberg.org/go-fonts/latin-modern/lmsans10regular"
	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansbolditalic"
	"codeberg.org/go-fonts/liberation/liberationsansitalic"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"codeberg.org/go-fonts/stix/stix2mathregular"
	"codeberg.org/go-fonts/stix/stix2textbold"
	"codeberg.org/go-fonts/stix/stix2textbolditalic"
	"codeberg.org/go-fonts/stix/stix2textitalic"
	"codeberg.org/go-fonts/stix/stix2textregular"
)

// Data returns the font's file.
func (n Name) Data() []byte { return All()[n] }

// All returns the file of each font.
func All() map[Name][]byte {
	return map[Name][]byte{
		ModernRegular:        lmroman10regular.TTF,
		ModernBold:           lmroman10bold.TTF,
		ModernItalic:         lmroman10italic.TTF,
		ModernBoldItalic:     lmroman10bolditalic.TTF,
		ModernSmall:          lmroman7regular.TTF,
		ModernMaths:          lmmath.TTF,
		ModernMonoRegular:    lmmono10regular.TTF,
		ModernMonoBold:       lmmonolt10bold.TTF,
		ModernMonoItalic:     lmmono10italic.TTF,
		ModernSansRegular:    lmsans10regular.TTF,
		ModernSansBold:       lmsans10bold.TTF,
		ModernSansItalic:     lmsans10oblique.TTF,
		STIXRegular:          stix2textregular.TTF,
		STIXBold:             stix2textbold.TTF,
		STIXItalic:           stix2textitalic.TTF,
		STIXBoldItalic:       stix2textbolditalic.TTF,
		STIXMaths:            stix2mathregular.TTF,
		LiberationRegular:    liberationsansregular.TTF,
		LiberationBold:       liberationsansbold.TTF,
		LiberationItalic:     liberationsansitalic.TTF,
		LiberationBoldItalic: liberationsansbolditalic.TTF,
	}
}
