package canvas

import (
	"math"
	"slices"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	"bookfig/output"
)

// Layout makes no quadratic curves, so each op of one sort of path has its like in the other.
var (
	outputOps = [...]output.Op{
		scene.MoveOp:  output.Move,
		scene.LineOp:  output.Line,
		scene.CurveOp: output.Cubic,
		scene.CloseOp: output.Close,
	}
	sceneOps = [...]scene.Op{
		output.Move:  scene.MoveOp,
		output.Line:  scene.LineOp,
		output.Cubic: scene.CurveOp,
		output.Close: scene.CloseOp,
	}
)

// OnPage turns a position in the scene, in points with Y upwards, into one on the page.
func (c *Canvas) OnPage(v geometry.Vec) geometry.Vec {
	return geometry.Vec{X: c.Origin.X + v.X, Y: c.Origin.Y - v.Y}
}

// NewPath returns an empty path for Extend to add to.
func NewPath() *output.Path { return &output.Path{Scale: resolution} }

// Path returns a scene's path as it lies on the page.
func (c *Canvas) Path(p scene.Path) *output.Path {
	path := NewPath()
	c.Extend(path, p)
	return path
}

// Extend adds a scene's path to one that NewPath or Path began.
func (c *Canvas) Extend(path *output.Path, p scene.Path) {
	// Append grows a long slice by a quarter at a time, which would copy a path of millions of points many times over.
	if more := 2 * len(p.Points); len(path.Coords)+more > cap(path.Coords) {
		path.Coords = slices.Grow(path.Coords, max(more, len(path.Coords)))
	}
	for _, op := range p.Ops {
		path.Ops = append(path.Ops, outputOps[op])
	}
	for _, point := range p.Points {
		addPoint(path, c.OnPage(point.Scaled(c.Scale)))
	}
}

func addPoint(path *output.Path, v geometry.Vec) {
	x := int32(math.Floor(v.X/resolution + 0.5))
	y := int32(math.Floor(v.Y/resolution + 0.5))
	path.Coords = append(path.Coords, x, y)
}

// Unpack returns a painted path as fixed points on the page.
func Unpack(path *output.Path) scene.Path {
	var p scene.Path
	for _, op := range path.Ops {
		p.Ops = append(p.Ops, sceneOps[op])
	}
	for i := 0; i < len(path.Coords); i += 2 {
		v := geometry.Vec{X: float64(path.Coords[i]), Y: float64(path.Coords[i+1])}.Mul(path.Scale)
		p.Points = append(p.Points, scene.Fixed(path.X+v.X, path.Y+v.Y))
	}
	return p
}
