// Package fontfiles holds the built-in fonts. They are linked into the program,
// unless the build tag fetchfonts leaves them to be fetched when they are first used.
package fontfiles

// Name names a built-in font, and its file in the playground.
type Name string

// The built-in fonts.
const (
	ModernRegular        Name = "lmroman10regular"
	ModernBold           Name = "lmroman10bold"
	ModernItalic         Name = "lmroman10italic"
	ModernBoldItalic     Name = "lmroman10bolditalic"
	ModernSmall          Name = "lmroman7regular"
	ModernMaths          Name = "lmmath"
	ModernMonoRegular    Name = "lmmono10regular"
	ModernMonoBold       Name = "lmmonolt10bold"
	ModernMonoItalic     Name = "lmmono10italic"
	ModernSansRegular    Name = "lmsans10regular"
	ModernSansBold       Name = "lmsans10bold"
	ModernSansItalic     Name = "lmsans10oblique"
	STIXRegular          Name = "stix2textregular"
	STIXBold             Name = "stix2textbold"
	STIXItalic           Name = "stix2textitalic"
	STIXBoldItalic       Name = "stix2textbolditalic"
	STIXMaths            Name = "stix2mathregular"
	LiberationRegular    Name = "liberationsansregular"
	LiberationBold       Name = "liberationsansbold"
	LiberationItalic     Name = "liberationsansitalic"
	LiberationBoldItalic Name = "liberationsansbolditalic"
)
