// Package kind is what a kind of figure declares: its keys, views, facts and anchors, each once.
// Decoding, hints, the schema and the manual all come from that declaration.
package kind

import (
	"slices"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/phrase"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/solvers"
)

// Definition is one figure of some kind. It solves on demand, with sync.OnceValues or
// the like, and gets each answer through Checked.
//
// Errors are *diag.Error where a key is to blame. Others, such as
// *solvers.NoSolutionError and solvers.ErrGaveUp, are returned as they are (or wrapped
// with %w) and reported at the `kind` line. A kind adds "there is no solution: "
// to a reason that does not say so itself.
type Definition interface {
	// Declare reads the keys and names the rest. It is also called with no spec,
	// to describe the kind, so it does nothing else.
	Declare(f *Figure)
	// Validate checks the keys against each other once each is known to be well formed. It does not search.
	Validate() error
}

// Kind is an entry of the registry.
type Kind struct {
	Name, Summary string
	New           func() Definition
}

// Figure is a kind's declaration, bound to one spec.
type Figure struct {
	Views   []View
	Facts   []Fact
	Anchors []Anchor
	// NamesFacts says that a spec may declare more facts, under names of its own.
	NamesFacts bool
	// Pin, if set, returns what the solver chose as keys that draw the same picture. A view has been drawn.
	Pin func() ([]Pinned, error)
	// Places, if set, returns the points that an author may move. A view has been drawn.
	Places func() Places
	// Reshape, if set, takes each edit of a part's geometry, after validation and before anything is drawn.
	// Its errors need no place.
	Reshape func(scene.Reshape) error
	// Spacing, if set, says after validation how far apart the figure would set its rows or columns, if it has any.
	Spacing func() (Spacing, bool)
	// Apart, unless it is 0, is the distance that the panels have agreed on instead.
	Apart float64
	// Bulk is about how many cells of a board would take as much time and memory. It
	// is known after validation, and keeps panels from multiplying a large figure.
	Bulk int
	// ShownIn names, for a key that only one view draws, that view.
	ShownIn map[string]string
	// Styles are those that the kind's own keys give to its parts. See Restyle.
	Styles []PartStyle
	// Notes say what validation has passed over in a file. They are no fault.
	Notes []*diag.Error
	// Warnings say what validation has read in a way that the author may not mean. They fail a strict build.
	Warnings []*diag.Error
	// KeyAdvice, if set, says what to write in place of an unknown key, or returns "".
	KeyAdvice func(key string) string

	// View is the one asked for. It and those below are set before validation.
	View spec.Field[string]
	Seed uint64
	// Annotated says that the spec has marks or edits of its own.
	Annotated bool
	// Edition chooses the defaults. Ask it for a change by name, with Has.
	Edition edition.Edition
	// Language words the phrases that are drawn.
	Language phrase.Language
	// Budget returns a new budget: each fact and each solution has its own.
	Budget func() *solvers.Budget
	// ReadFile reads the text file that a key of type spec.Text names, from the folder of the file
	// that the key is in. Call it in Validate, so that make and the preview watch the file.
	ReadFile func(name diag.Text) (*diag.Source, error)

	Keys    *spec.Keys
	kind    Definition
	process declaredProcess
}

// Spacing is the distance in steps between a figure's rows, or its columns: the least that will do, and what looks best alone.
type Spacing struct {
	Columns      bool
	Least, Alone float64
}

// View is one way to draw a kind.
type View struct {
	Name, Help string
	Draw       func(scene.Room) (*scene.Scene, error)
}

// Fact is something true of a figure, whatever its view.
type Fact struct {
	Name, Help string
	Cost       Cost
	Value      func() (Value, error)
}

// Cost says whether a fact is worth computing unasked.
type Cost bool

// A fact is Cheap if it takes no longer than drawing the solution and prints in a line or two.
const (
	Cheap  Cost = false
	Costly Cost = true
)

// Anchor documents a scene.Family. Usage is its name, then its arguments in capitals: "cell ROW COLUMN".
type Anchor struct{ Usage, Help string }

// Pinned is a key for `bookfig pin` to write.
type Pinned struct {
	Key string
	// Value is YAML source as it follows "key:", so it starts with a space or a
	// line break; later lines are indented by two spaces. Empty removes the key.
	Value string
}

// Declare reads a kind's own keys.
func (k Kind) Declare(keys *spec.Keys) *Figure {
	f := &Figure{Keys: keys, kind: k.New()}
	f.kind.Declare(f)
	f.addStepFacts()
	return f
}

// Validate checks the keys against each other.
func (f *Figure) Validate() error { return f.kind.Validate() }

// AddView declares a view.
func (f *Figure) AddView(name, help string, draw func(scene.Room) (*scene.Scene, error)) {
	f.Views = append(f.Views, View{name, help, draw})
}

// AddFact declares a fact.
func (f *Figure) AddFact(name string, cost Cost, help string, value func() (Value, error)) {
	f.Facts = append(f.Facts, Fact{name, help, cost, value})
}

// AddKnownFact declares a fact that follows from the keys as they are read, with no solving.
func (f *Figure) AddKnownFact(name, help string, value Value) {
	f.AddFact(name, Cheap, help, func() (Value, error) { return value, nil })
}

// From returns the function for AddFact that reads a fact off an answer, or passes on the failure to find one.
func From[T any](answer func() (T, error), read func(T) Value) func() (Value, error) {
	return func() (Value, error) {
		found, err := answer()
		if err != nil {
			return Value{}, err
		}
		return read(found), nil
	}
}

// AddAnchor documents a family of anchors.
func (f *Figure) AddAnchor(usage, help string) { f.Anchors = append(f.Anchors, Anchor{usage, help}) }

// ViewNames lists the views in the order declared.
func (f *Figure) ViewNames() []string {
	names := make([]string, len(f.Views))
	for i, v := range f.Views {
		names[i] = v.Name
	}
	return names
}

// Scene draws the view that was asked for.
func (f *Figure) Scene(room scene.Room) (*scene.Scene, error) {
	return f.Views[slices.Index(f.ViewNames(), f.View.Value)].Draw(room)
}

// Fact returns the fact of that name. The error has no place.
func (f *Figure) Fact(name string) (Fact, error) {
	names := make([]string, len(f.Facts))
	for i, fact := range f.Facts {
		if fact.Name == spec.Keyword(name) {
			return fact, nil
		}
		names[i] = fact.Name
	}
	return Fact{}, diag.Pos{}.Unknown("fact", name, names)
}
