package placement

import "bookfig/geometry"

// Triangulate adds edges, and a vertex in each face, to the embedding of a connected graph of three vertices or more.
// It returns the neighbours in order round each vertex, and the vertex added in the face that has the outline.
func Triangulate(around [][]int, outline []int) (mesh [][]int, outside int) {
	n := len(around)
	whole := faces(biconnect(around))
	return stellate(whole, n), n + faceMostlyOn(outline, whole, n)
}

// ShiftDrawing draws a triangulation on whole numbers without crossings, with vertex top on the outside.
func ShiftDrawing(mesh [][]int, top int) []geometry.Vec { return shift(mesh, top) }
