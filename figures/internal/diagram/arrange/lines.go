package arrange

import (
	"math"
	"slices"

	"bookfig/figures/internal/diagram/placement"
	"bookfig/figures/internal/diagram/placement/symmetry"
	"bookfig/geometry"
)

// Pinned returns a plan with some vertices moved to their pins. The edges of one that moves lose their points.
func Pinned(g placement.Graph, plan placement.Plan, pins map[int]geometry.Vec) placement.Plan {
	at, via := slices.Clone(plan.At), slices.Clone(plan.Via)
	for v := range at {
		if pin, pinned := pins[v]; pinned {
			at[v] = pin
		}
	}
	for i := range via {
		if e := g.Edges[i]; at[e.From] != plan.At[e.From] || at[e.To] != plan.At[e.To] {
			via[i] = nil
		}
	}
	return placement.Plan{At: at, Via: via}
}

// Rings places rings of vertices from the outside in. They may have gaps, and leave out vertices that are to be pinned.
func Rings(g placement.Graph, rings [][]int) []geometry.Vec {
	var ringed placement.Graph
	number := slices.Repeat([]int{placement.Gap}, len(g.Names))
	renumbered := make([][]int, len(rings))
	for i, ring := range rings {
		for _, v := range ring {
			name, half := "", geometry.Vec{}
			if v != placement.Gap {
				number[v] = len(ringed.Names)
				name, half = g.Names[v], g.Half(v)
			}
			renumbered[i] = append(renumbered[i], len(ringed.Names))
			ringed.Names = append(ringed.Names, name)
			ringed.Halves = append(ringed.Halves, half)
		}
	}
	for _, e := range g.Edges {
		e.From, e.To = number[e.From], number[e.To]
		if e.From != placement.Gap && e.To != placement.Gap {
			ringed.Edges = append(ringed.Edges, e)
		}
	}
	placed := symmetry.Concentric(ringed, renumbered)
	at := make([]geometry.Vec, len(g.Names))
	for v, k := range number {
		if k != placement.Gap {
			at[v] = placed[k]
		}
	}
	return at
}

// SetsInRows centres rows of vertices on each other, from the top, with room for an outline round each row.
// Names that stand beside the vertices of an inner row stand between them.
func SetsInRows(g placement.Graph, rows [][]int, namedBeside bool) []geometry.Vec {
	// In steps: the least distance between neighbours and the white between them, and the same for rows.
	const leastPitch, sideRoom, leastDrop, headroom = 0.7, 0.3, 1.9, 1.5
	// leastSlope is that of the flattest edge.
	const leastSlope = 0.55
	pitch, drop := leastPitch, leastDrop
	for v := range g.Names {
		pitch = max(pitch, float64(2*g.Half(v).X)+sideRoom)
		drop = max(drop, float64(2*g.Half(v).Y)+headroom)
	}
	if namedBeside && len(rows) > 2 {
		pitch += sideRoom
	}
	at := make([]geometry.Vec, len(g.Names))
	for i, row := range rows {
		for j, v := range row {
			if v != placement.Gap {
				at[v] = geometry.Vec{X: pitch * float64(2*j-len(row)+1) / 2, Y: float64(len(rows) - 1 - i)}
			}
		}
	}
	for _, e := range g.Edges {
		if apart := at[e.To].Sub(at[e.From]); apart.Y != 0 {
			drop = max(drop, leastSlope*math.Abs(apart.X/apart.Y))
		}
	}
	for v := range at {
		at[v].Y *= drop
	}
	return placement.Snap(at)
}
