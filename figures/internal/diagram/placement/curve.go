package placement

import "bookfig/geometry"

// Headings returns the direction of a smooth line at each of three or more points: that of the parabola through
// the point and its neighbours. A placer plans a bent edge by them, and the edge is drawn by them.
func Headings(through []geometry.Vec) []geometry.Vec {
	last := len(through) - 1
	chord := func(i int) geometry.Vec { return through[i+1].Sub(through[i]) }
	headings := make([]geometry.Vec, len(through))
	for i := 1; i < last; i++ {
		in, out := chord(i-1), chord(i)
		headings[i] = in.Unit().Lerp(out.Unit(), in.Len()/(in.Len()+out.Len()))
	}
	headings[0] = chord(0).Unit().Mul(2).Sub(headings[1])
	headings[last] = chord(last - 1).Unit().Mul(2).Sub(headings[last-1])
	return headings
}
