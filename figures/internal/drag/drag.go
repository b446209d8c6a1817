// Package drag finds what can be dragged in a drawn figure, and rewrites the spec's source for a drag.
package drag

import (
	"fmt"
	"math"
	"slices"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/layout"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
)

// mostHandles is how many are listed. The points come first.
const mostHandles = 1000

// Figure is a spec and its picture.
type Figure struct {
	// Root is the spec's own keys, without those that it inherits. Only these are ever changed.
	Root *spec.Node
	// Page has its Spots and Scales.
	Page   *layout.Result
	Panels []Panel
	// MayFixUnit says that the author has set no size, and that one unit would suit all the panels.
	MayFixUnit bool
	// Fits says that the picture is no larger than the text block.
	Fits bool
}

// Panel is one of those on the page.
type Panel struct {
	*kind.Figure
	// Keys has all that it inherits.
	Keys *spec.Node
	// Number counts the spec's panels from 1, and is 0 for the only one. The steps of a process share theirs.
	Number int
	// Addressed is its share of the marks that name panels, or nil.
	Addressed *spec.Node
}

// Handle is something that can be dragged, and its box on the page.
type Handle struct {
	Name     string
	Min, Max geometry.Vec
}

// Drawer reads and draws a source.
type Drawer func(source []byte) (*Figure, error)

// mover returns a source, which has been drawn, with one handle moved by some points to the right and up.
type mover func(source []byte, by geometry.Vec, draw Drawer) ([]byte, error)

type grip struct {
	Handle
	move mover
}

// Handles lists what can be dragged.
func (f *Figure) Handles() []Handle {
	var handles []Handle
	for _, g := range f.grips() {
		handles = append(handles, g.Handle)
	}
	return handles
}

// Move returns a source with a handle moved by some points to the right and down.
func Move(source []byte, handle string, by geometry.Vec, draw Drawer) ([]byte, error) {
	if distance := math.Abs(by.X) + math.Abs(by.Y); !(distance <= spec.MaxPage) {
		return nil, diag.Errorf("that is too far to move anything: the limit is 200 in")
	}
	f, err := draw(source)
	if err != nil {
		return nil, err
	}
	grips := f.grips()
	i := slices.IndexFunc(grips, func(g grip) bool { return g.Name == handle })
	if i < 0 {
		return nil, diag.Errorf("there is no %s that can be moved", diag.Quote(handle)).Hintf("name one of the picture's handles")
	}
	return grips[i].move(source, geometry.Vec{X: by.X, Y: -by.Y}, draw)
}

func (f *Figure) grips() []grip {
	grips := slices.Concat(f.pointGrips(), f.labelGrips())
	grips = grips[:min(len(grips), mostHandles)]
	seen := map[string]int{}
	for i, g := range grips {
		seen[g.Name]++
		if count := seen[g.Name]; count > 1 {
			grips[i].Name = fmt.Sprintf("%s (%d)", g.Name, count)
		}
	}
	return grips
}

// address puts the panel of some index before a name, if there are several.
func (f *Figure) address(panel int, name string) string {
	if len(f.Panels) == 1 {
		return name
	}
	return scene.Name("panel", panel+1) + " " + name
}

// indexOf returns the index of the panel that something stands in.
func indexOf(origin layout.Origin) int { return max(origin.Panel-1, 0) }

// handleRound returns the handle for a box that has Y upwards.
func handleRound(name string, box scene.Box) Handle {
	return Handle{name, geometry.Vec{X: box.Min.X, Y: -box.Max.Y}, geometry.Vec{X: box.Max.X, Y: -box.Min.Y}}
}

// written returns a key's value if it is spelt out in the spec's own source, and nil if it is absent, inherited or an alias.
func (f *Figure) written(node *spec.Node, key string) *spec.Node {
	for _, e := range node.Entries {
		at := e.Value.Pos
		isAlias := at.Line < e.Pos.Line || at.Line == e.Pos.Line && at.Column < e.Pos.Column
		if e.Key() == key && at.Source == f.Root.Pos.Source && !isAlias {
			return e.Value
		}
	}
	return nil
}

// listedPanels returns the items of the spec's own `panels`.
func (f *Figure) listedPanels() []*spec.Node {
	if list := f.Root.Get("panels"); list != nil {
		return list.Items
	}
	return nil
}
