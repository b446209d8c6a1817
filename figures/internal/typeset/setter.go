package typeset

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"bookfig/figures/internal/diag"
	"bookfig/internal/prose"
	"bookfig/internal/tex"
)

// Setter sets text in one book's fonts. It is safe for concurrent use.
type Setter struct {
	family
	builtIn    *family
	macros     map[string]tex.Macro
	isSingular func(number string) bool
}

// Families lists the built-in fonts, the default first.
func Families() []string {
	names := make([]string, len(families))
	for i, f := range families {
		names[i] = f.name
	}
	return names
}

// New returns a Setter for a book's fonts and macros. It opens only the user's
// files; built-in fonts are opened when first drawn with, once for all Setters.
func New(c Config) (*Setter, error) {
	s := &Setter{builtIn: families[0], macros: make(map[string]tex.Macro, len(c.Macros)), isSingular: c.IsSingular}
	if c.Family != "" {
		i := slices.Index(Families(), c.Family)
		if i < 0 {
			return nil, fmt.Errorf("unknown font %s: use %s", diag.Quote(c.Family), prose.List(Families(), "or"))
		}
		s.builtIn = families[i]
	}
	var err error
	s.family, err = s.builtIn.withFiles(c)
	if err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(c.Macros)) {
		s.macros[name], err = tex.NewMacro(name, c.Macros[name])
		if err != nil {
			return nil, err
		}
	}
	return s, nil
}

// CheckMacro reports what is wrong with a macro's definition. The name has no backslash.
func CheckMacro(name, body string) error {
	_, err := tex.NewMacro(name, body)
	return err
}

// CapHeight returns the height of a capital letter, in points.
func (s *Setter) CapHeight(size float64) float64 { return float64(s.capHeight * size) }

// Set sets a text. Any error is an *Error.
func (s *Setter) Set(text string, o Options) (Box, error) {
	if !(o.Size > 0) || math.IsInf(o.Size, 0) {
		return Box{}, &Error{Message: fmt.Sprintf("text cannot be set at a size of %g pt", o.Size)}
	}
	e := newEngine(s, o)
	defer e.release()
	if b, done := e.simpleLine(text); done {
		return e.finish(b)
	}
	var strays []tex.Error
	context := tex.Context{Fact: o.Fact, Bold: o.Bold, Italic: o.Italic, Drawn: true, FewSigns: o.FewSigns, Strays: &strays}
	runs, err := s.parse(text, context)
	if err != nil {
		return Box{}, err
	}
	set, err := e.finish(e.paragraph(runs, style{Style: tex.TextStyle}, o.MaxWidth))
	set.Strays = asErrors(strays)
	return set, err
}

func asErrors(faults []tex.Error) []error {
	var all []error
	for _, fault := range faults {
		all = append(all, (*Error)(&fault))
	}
	return all
}

func (s *Setter) parse(text string, c tex.Context) ([]tex.Run, error) {
	c.Macros = s.macros
	c.IsSingular = s.isSingular
	runs, err := tex.Parse(text, c)
	if err != nil {
		return nil, (*Error)(err)
	}
	return runs, nil
}
