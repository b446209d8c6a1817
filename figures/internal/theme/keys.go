package theme

import (
	"errors"
	"slices"
	"strings"
	"sync"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/language"
	"bookfig/figures/internal/spec"
	"bookfig/figures/internal/typeset"
	"bookfig/internal/prose"
)

// Lengths, in points.
const (
	millimetre = spec.Millimetre

	defaultTextWidth  = 120 * millimetre
	defaultTextHeight = 190 * millimetre
	defaultUnit       = 5 * millimetre
	defaultFontSize   = 9

	minFontSize, maxFontSize   = 1, 200
	minLineWidth, maxLineWidth = 0.01, spec.Inch
)

// layer is one map of theme keys. Only those that were given count.
type layer struct {
	edition                               spec.Field[edition.Edition]
	textWidth, textHeight, unit, fontSize spec.Field[float64]
	colour                                spec.Field[string]
	palette                               spec.Field[*palette]
	font                                  spec.Field[font]
	language                              spec.Field[string]
	words                                 []language.Entry
	macros                                []macro
	styles                                []namedLook
	rules                                 spec.Field[[]func(*Profile)]
}

// font is a built-in family, and the nodes that name files for its faces.
type font struct {
	family string
	files  [len(faces)]*spec.Node
}

var faces = [...]string{"regular", "bold", "italic", "bold-italic", "maths"}

type macro struct{ name, body string }

type namedLook struct {
	name string
	*look
}

var (
	fileType      = spec.Raw("a file's name", spec.Schema{Type: []string{"string"}})
	styleExamples = sync.OnceValue(StyleNames)
	styleSchema   = sync.OnceValue(func() spec.Schema { return spec.Nested("", "", readLook).Schema })
)

func readLayer(k *spec.Keys) layer {
	side := spec.Points(millimetre, spec.MaxPage)
	profiles := prose.List(append(ProfileNames(), "a file"), "or")
	profileType := spec.Raw(profiles, spec.Schema{Type: []string{"string"}, Examples: profileNames()})

	var l layer
	l.edition = spec.Key(k, "edition", spec.Edition(), "1", "the edition of the book's figures")
	spec.Key(k, "extends", fileType, "", "a theme or profile to start from")
	spec.Telltale(k, "profile", profileType, "default", "a publisher's rules and defaults")
	l.textWidth = spec.Telltale(k, "text-width", side, "120mm", "the width of the book's text block")
	l.textHeight = spec.Telltale(k, "text-height", side, "190mm", "the height of the book's text block")
	l.unit = spec.Key(k, "unit", spec.Points(spec.MinLength, spec.MaxPage), "5mm",
		"the size of a cell or coordinate step, where the figure then fits")
	l.font = spec.Telltale(k, "font", fontType(), "latin-modern", "the typeface of labels")
	l.fontSize = spec.Telltale(k, "font-size", spec.Points(minFontSize, maxFontSize), "9pt", "the size of labels")
	l.colour = spec.Telltale(k, "colour", spec.OneOf("colour space", "grey", "rgb", "cmyk"), "grey",
		"the inks that the book is printed in")
	l.palette = spec.Key(k, "palette", paletteType(), "",
		"the colours of pieces, shading, answers and curves; from edition 2, colour by default in a book that is not grey")
	l.language = spec.Key(k, "language", language.Type(), "en", "the language of the words that kinds draw")
	l.words = spec.Key(k, "words", language.WordsType(), "", "other wordings for those phrases").Value
	l.macros = spec.Telltale(k, "macros", macrosType(), "", "TeX commands for labels; #1 to #9 are arguments").Value
	l.styles = spec.Telltale(k, "styles", stylesType(), "", "changes to the built-in styles, and new ones").Value
	l.rules = spec.Telltale(k, "rules", rulesType(), "", "the printer's limits, which a profile sets")
	return l
}

func declarations() *spec.Keys {
	k := spec.NewKeys(nil)
	readLayer(k)
	return k
}

// Declared describes the keys of a theme.
func Declared() []spec.Declared { return declarations().Declared }

// named reads a map whose keys are the author's own.
func named[T any](doc string, each spec.Schema, read func(spec.Entry) (T, error)) spec.Type[[]T] {
	schema := spec.Schema{Type: []string{"object"}, Others: &each}
	return spec.Type[[]T]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) ([]T, error) {
		if n.Form != spec.Map {
			return nil, n.Expected(doc)
		}
		values := make([]T, len(n.Entries))
		faults := make([]error, len(n.Entries))
		for i, e := range n.Entries {
			values[i], faults[i] = read(e)
		}
		return values, errors.Join(faults...)
	}}
}

func stylesType() spec.Type[[]namedLook] {
	t := named("names, each with style keys", styleSchema(), func(e spec.Entry) (namedLook, error) {
		if e.Value.Form == spec.Scalar {
			return namedLook{}, e.Value.Expected("style keys").Hintf("write it like %s: {fill: 15%%}", e.Name)
		}
		l, err := parseLook(e.Value)
		return namedLook{e.Key(), l}, errors.Join(misspeltStyle(e), err)
	})
	parse := t.Parse
	t.Parse = func(n *spec.Node) ([]namedLook, error) {
		looks, err := parse(n)
		return looks, errors.Join(err, n.Repeats())
	}
	return t
}

func macrosType() spec.Type[[]macro] {
	return named("names, each with its TeX", spec.Text().Schema, func(e spec.Entry) (macro, error) {
		body, err := spec.Text().Parse(e.Value)
		if err != nil {
			return macro{}, err
		}
		m := macro{strings.TrimPrefix(e.Name, `\`), body.Value}
		return m, placeTypeset(typeset.CheckMacro(m.name, m.body), body)
	})
}

// placeTypeset gives an error of the typesetter its place in a text.
func placeTypeset(err error, in diag.Text) error {
	var fault *typeset.Error
	if errors.As(err, &fault) {
		return &diag.Error{Pos: in.At(fault.Offset), Message: fault.Message, Hint: fault.Hint}
	}
	return in.Pos.Place(err)
}

func fontType() spec.Type[font] {
	family := spec.OneOf("font", typeset.Families()...)
	files := spec.Nested("", "a font", func(k *spec.Keys) font {
		var f font
		f.family = spec.Key(k, "family", family, typeset.Families()[0], "the built-in font for faces that have no file").Value
		for i, face := range faces {
			f.files[i] = spec.Key(k, face, fileType, "", "a TTF or OTF file").Value
		}
		return f
	})
	doc := family.Doc + "; a TTF or OTF file; or files under the keys " + prose.List(faces[:], "and")
	schema := spec.Schema{AnyOf: []spec.Schema{{Type: []string{"string"}, Examples: typeset.Families()}, files.Schema}}
	return spec.Type[font]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) (font, error) {
		if n.Form == spec.Map {
			return files.Parse(n)
		}
		if isPath(n.Text) {
			return font{typeset.Families()[0], [len(faces)]*spec.Node{n}}, nil
		}
		if name := strings.ReplaceAll(spec.Keyword(n.Text), " ", "-"); slices.Contains(typeset.Families(), name) {
			return font{family: name}, nil
		}
		if n.Form != spec.Scalar {
			return font{}, n.Expected(doc)
		}
		const otherWay = "name a TTF or OTF file, as in `font: fonts/Palatino.otf`; installed fonts are not searched"
		return font{}, unknownOrElse(n, "font", typeset.Families(), otherWay)
	}}
}

// unknownOrElse refuses a name that is not built in. Unless it is a slip for one, the hint gives the other way.
func unknownOrElse(n *spec.Node, what string, known []string, otherWay string) error {
	err := n.Pos.Unknown(what, n.Text, known)
	if diag.Nearest(n.Text, known) != "" {
		return err
	}
	return err.Hintf("%s, or %s", err.Hint, otherWay)
}

func isPath(text string) bool { return strings.ContainsAny(text, `./\`) }
