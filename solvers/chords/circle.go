package chords

import (
	"math"
	"math/big"

	"bookfig/geometry"
	"bookfig/solvers/internal/dissect"
)

// leastArc, in turns, is the least that floats are trusted with.
const leastArc = 1e-280

// circle is the dissect.Geometry of chords.
//
// Chord cd divides chord ab in the ratio |ac|·|ad| : |bc|·|bd|. Every length is
// the sine of an exact angle, so the ratio keeps its relative accuracy however
// close the points are. That two such ratios are equal is Ceva's theorem in sine form.
type circle struct {
	// Point i lies ticks[i]/whole of a turn from east.
	ticks  []*big.Int
	whole  *big.Int
	points []geometry.Vec
	chords [][2]int32
	// roots holds the square root of half the distance between each two points; roots keep products in range.
	roots [][]float64
	// tooClose is set if some distance is too small for a float.
	tooClose bool
	weights  []float64

	unity *unity
	sharp *sharp
	err   error
}

func newCircle(turns []*big.Rat) *circle {
	n := len(turns)
	c := &circle{whole: big.NewInt(1), roots: make([][]float64, n), weights: make([]float64, n)}
	t := new(big.Int)
	for _, turn := range turns {
		t.GCD(nil, nil, c.whole, turn.Denom())
		c.whole.Mul(c.whole, t.Quo(turn.Denom(), t))
	}
	for i, turn := range turns {
		c.ticks = append(c.ticks, new(big.Int).Mul(turn.Num(), t.Quo(c.whole, turn.Denom())))
		degrees, _ := new(big.Rat).Mul(turn, big.NewRat(360, 1)).Float64()
		c.points = append(c.points, geometry.Direction(degrees))
		c.roots[i] = make([]float64, n)
	}
	whole := new(big.Float).SetPrec(64).SetInt(c.whole)
	part := new(big.Float).SetPrec(64)
	for a := range int32(n) {
		for b := a + 1; b < int32(n); b++ {
			c.chords = append(c.chords, [2]int32{a, b})
			arc, _ := part.Quo(part.SetInt(c.arc(t, a, b)), whole).Float64()
			c.tooClose = c.tooClose || arc < leastArc
			// Direction's sine is a product with its argument, so it is as accurate for small angles as for large.
			root := math.Sqrt(geometry.Direction(max(arc, leastArc) * 180).Y)
			c.roots[a][b], c.roots[b][a] = root, root
		}
	}
	return c
}

// arc sets into to the ticks between two points, the shorter way round.
func (c *circle) arc(into *big.Int, a, b int32) *big.Int {
	into.Abs(into.Sub(c.ticks[a], c.ticks[b]))
	if into.Lsh(into, 1).Cmp(c.whole) > 0 {
		return into.Sub(c.whole, into.Rsh(into, 1))
	}
	return into.Rsh(into, 1)
}

// Bound measures by the bits of the ratio's root, which rise with it much as its
// logarithm does. Each of four roots is within 8 units in the last place, so the
// result is within 80 steps; one step of the measure is 1,024 of those.
func (c *circle) Bound(cut int32, crossings []dissect.Crossing) {
	const bitsDropped = 10
	from, to := c.roots[c.chords[cut][0]], c.roots[c.chords[cut][1]]
	for p := range c.weights {
		c.weights[p] = from[p] / to[p]
	}
	for i := range crossings {
		x := &crossings[i]
		if c.tooClose {
			x.Low, x.High = 0, 0
			continue
		}
		ends := c.chords[x.Other]
		measure := int64(math.Float64bits(c.weights[ends[0]]*c.weights[ends[1]]) >> bitsDropped)
		x.Low = float64(measure - 1)
		x.High = float64(measure + 1)
	}
}

// Gap is 0 just when three chords meet, and otherwise has the sign of the way from one crossing to the other.
func (c *circle) Gap(cut, pivot, other int32) float64 {
	if c.unity == nil {
		c.unity = newUnity(c.ticks, c.whole)
	}
	if c.unity.concurrent(c.chords[cut], c.chords[pivot], c.chords[other]) {
		return 0
	}
	return c.sharpGap(cut, pivot, other)
}

// Meet returns where two chords cross.
func (c *circle) Meet(cut, other int32) geometry.Vec {
	a := c.chords[cut][0]
	b := c.chords[cut][1]
	ends := c.chords[other]
	inverse := (c.roots[b][ends[0]] * c.roots[b][ends[1]]) / (c.roots[a][ends[0]] * c.roots[a][ends[1]])
	return c.points[a].Lerp(c.points[b], 1/(1+float64(inverse*inverse)))
}
