package geometry

import "math"

// Direction returns (cos, sin) of an angle in degrees, within 4e-16 of each
// and exact at multiples of 90. Unlike math.Sincos it is the same on every machine.
func Direction(degrees float64) Vec {
	degrees = math.Mod(degrees, 360)
	quarters := math.Round(degrees / 90)
	x := float64((degrees - float64(quarters*90)) * (math.Pi / 180))
	square := float64(x * x)
	// Taylor's series to this power are right to the last bit within 45°.
	const lastPower = 18.0
	sin, cos := 1.0, 1.0
	for n := lastPower; n > 0; n -= 2 {
		sin = 1 - float64(sin*square)/float64(n*(n+1))
		cos = 1 - float64(cos*square)/float64(n*(n-1))
	}
	v := Vec{cos, float64(sin * x)}
	for range (int(quarters) + 4) % 4 {
		v = v.Left()
	}
	return v
}

// Angle returns the direction of v in degrees anticlockwise from east, in [0, 360).
// The zero vector has angle 0.
func (v Vec) Angle() float64 {
	if v == (Vec{}) {
		return 0
	}
	base := 0.0
	for range 3 {
		if v.X > 0 && v.Y >= 0 {
			break
		}
		v = Vec{v.Y, -v.X}
		base += 90
	}
	// Halving the angle three times brings the tangent under 0.2, where its series is short.
	t := v.Y / (v.Len() + v.X)
	for range 2 {
		t /= 1 + math.Sqrt(1+float64(t*t))
	}
	const lastPower = 25.0
	square := float64(t * t)
	sum := 0.0
	for n := lastPower; n > 0; n -= 2 {
		sum = 1/n - float64(sum*square)
	}
	return math.Mod(base+float64(float64(sum*t)*(8*180/math.Pi)), 360)
}
