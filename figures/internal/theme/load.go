package theme

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"
	"sync"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/files"
	"bookfig/figures/internal/phrase"
	"bookfig/figures/internal/spec"
	"bookfig/figures/internal/typeset"
	"bookfig/output"
)

// Request says where a figure's theme comes from. The zero Request gets the defaults.
type Request struct {
	// Files reads what the layers name. If it is nil, they are read from the disk.
	Files *files.Reader
	// Folder is the spec's, where the search for bookfig.yaml starts.
	Folder string
	// Override is a theme file, and Own the value of the spec's key `theme`.
	Override string
	Own      *spec.Node
	// Edition is the spec's, which overrides that of any layer.
	Edition edition.Edition
}

// Load returns the theme of a spec. From the lowest, its layers are the defaults, the
// profile, the nearest bookfig.yaml at or above the folder, the override, and the spec's own.
func Load(request Request) (*Theme, error) {
	s := stack{files: request.Files}
	if s.files == nil {
		s.files = files.NewReader(nil)
	}
	bookTheme := ""
	if request.Folder != "" {
		bookTheme = s.files.Nearest(request.Folder, "bookfig.yaml", "bookfig.yml")
	}
	for _, path := range []string{bookTheme, request.Override} {
		if path != "" {
			root, err := s.files.Load(path, diag.Pos{})
			if errors.Is(err, fs.ErrNotExist) && slices.Contains(profileNames(), path) {
				diag.Flatten(err)[0].Hint = "a profile is chosen in a theme: write `profile: " + path + "` in bookfig.yaml"
			}
			s.pushFile(root, []string{path}, err)
		}
	}
	if request.Own != nil {
		s.push(request.Own, nil)
	}
	profile := s.underlayProfile()
	layers := make([]layer, len(s.maps))
	for i, n := range s.maps {
		k := spec.NewKeys(n)
		layers[i] = readLayer(k)
		s.fail(k.Finish("a theme"))
	}
	if err := errors.Join(s.faults...); err != nil {
		return nil, err
	}
	t := defaults(cmp.Or(request.Edition, editionOf(layers)))
	t.Profile.Name = profile
	if err := t.apply(s.files, layers); err != nil {
		return nil, err
	}
	return t, nil
}

// editionOf returns the edition of the topmost layer that names one.
func editionOf(layers []layer) edition.Edition {
	topmost := edition.First
	for _, l := range layers {
		set(&topmost, l.edition)
	}
	return topmost
}

var defaultSetter = sync.OnceValues(func() (*typeset.Setter, error) {
	return typeset.New(typeset.Config{Family: typeset.Families()[0], IsSingular: phrase.Language{}.IsSingular})
})

// defaults returns an edition's theme before any layer is laid over it.
func defaults(e edition.Edition) *Theme {
	return &Theme{
		Edition:    e,
		TextWidth:  defaultTextWidth,
		TextHeight: defaultTextHeight,
		Unit:       defaultUnit,
		FontSize:   defaultFontSize,
		Ink:        ink.paint,
		Paper:      paper.paint,
		Profile:    defaultProfile,
		authored:   map[string][]*look{},
	}
}

// apply lays the layers over the theme, the lowest first, and then makes its typesetter.
func (t *Theme) apply(reader *files.Reader, layers []layer) error {
	var typeface spec.Field[font]
	var rulesPos diag.Pos
	macros := map[string]string{}
	for _, l := range layers {
		set(&t.TextWidth, l.textWidth)
		set(&t.TextHeight, l.textHeight)
		set(&t.Unit, l.unit)
		t.UnitGiven = t.UnitGiven || l.unit.Given
		set(&t.FontSize, l.fontSize)
		if l.fontSize.Given {
			t.FontSizePos = l.fontSize.Pos
		}
		if l.font.Given {
			typeface = l.font
		}
		for _, m := range l.macros {
			macros[m.name] = m.body
		}
		for _, s := range l.styles {
			t.authored[s.name] = append(t.authored[s.name], s.look)
		}
		for _, change := range l.rules.Value {
			change(&t.Profile)
			rulesPos = l.rules.Pos
		}
	}
	if p := t.Profile; p.MinTint > p.MaxTint || p.MinLine > p.MaxLine {
		return rulesPos.Errorf("no figure can meet these rules").
			Hintf("min-tint must not exceed max-tint, nor min-line max-line")
	}
	t.applyColours(layers)
	err := t.applyLanguage(layers)
	if err != nil {
		return err
	}
	t.fontPos = typeface.Pos
	t.Setter, err = t.newSetter(reader, typeface, macros)
	if err != nil {
		return err
	}
	return t.checkWords()
}

// applyColours settles the colour space and the palette, each of which has a default that depends on the other.
func (t *Theme) applyColours(layers []layer) {
	var space string
	var chosen spec.Field[*palette]
	for _, l := range layers {
		set(&space, l.colour)
		if l.palette.Given {
			chosen = l.palette
		}
	}
	switch {
	case space == "cmyk":
		t.Space = output.CMYK
	case space == "rgb", space == "" && chosen.Value != nil:
		t.Space = output.RGB
	default:
		return
	}
	if !chosen.Given && t.Edition.Has(edition.ColourPalette) {
		chosen.Value = &housePalette
	}
	if chosen.Value != nil {
		t.coloured = chosen.Value.looks(t.Profile)
	}
}

// newSetter returns the typesetter. Plain themes share one, since editions differ only in how they read a book's own fonts.
func (t *Theme) newSetter(reader *files.Reader, typeface spec.Field[font], macros map[string]string) (*typeset.Setter, error) {
	if !typeface.Given && len(macros) == 0 && t.Language.Code == "" {
		return defaultSetter()
	}
	config := typeset.Config{Family: typeset.Families()[0], Macros: macros, Faithful: t.Edition.Has(edition.FaithfulFonts)}
	config.IsSingular = t.Language.IsSingular
	if typeface.Given {
		config.Family = typeface.Value.family
	}
	var faults []error
	slots := [len(faces)]**typeset.File{&config.Regular, &config.Bold, &config.Italic, &config.BoldItalic, &config.Maths}
	for i, face := range slots {
		switch n := typeface.Value.files[i]; {
		case n == nil:
		case n.Form != spec.Scalar:
			faults = append(faults, n.Expected("the name of a TTF or OTF file"))
		default:
			path, data, err := reader.Bytes(n.Placed())
			*face = &typeset.File{Name: path, Data: data}
			faults = append(faults, err)
		}
	}
	if err := errors.Join(faults...); err != nil {
		return nil, err
	}
	setter, err := typeset.New(config)
	return setter, placeTypeset(err, diag.Text{Pos: typeface.Pos})
}
