package preflight

import (
	"math"

	"bookfig/output"
)

// vision maps linear red, green and blue, in thousandths, to what a reader sees.
type vision struct {
	reader string
	matrix [3][3]int
}

// The dichromats are those of Machado, Oliveira and Fernandes (2009), at full severity.
var visions = [...]vision{
	{"every reader", [3][3]int{{1000, 0, 0}, {0, 1000, 0}, {0, 0, 1000}}},
	{"a red–green colour-blind reader", [3][3]int{{367, 861, -228}, {280, 673, 47}, {-12, 43, 969}}},
	{"a red–green colour-blind reader", [3][3]int{{152, 1053, -205}, {115, 786, 99}, {-4, -48, 1052}}},
	{"a blue–yellow colour-blind reader", [3][3]int{{1256, -77, -179}, {-78, 931, 147}, {5, 691, 304}}},
}

// see returns levels from 0 to 255. Squares stand in for gamma, so that every machine agrees.
func (v vision) see(c output.Colour) (seen [3]int) {
	r := int(c.R)
	g := int(c.G)
	b := int(c.B)
	for i, row := range v.matrix {
		linear := (row[0]*r*r + row[1]*g*g + row[2]*b*b) / 1000
		seen[i] = int(math.Sqrt(float64(min(max(linear, 0), 255*255))))
	}
	return seen
}

// confusedReader names a reader to whom two colours look alike, or returns "".
func confusedReader(a, b output.Colour) string {
	// Two greys 10% apart are just far enough.
	const least = 25
	for _, v := range visions {
		p, q := v.see(a), v.see(b)
		r := p[0] - q[0]
		g := p[1] - q[1]
		b := p[2] - q[2]
		// Green counts most and blue least, as in the eye.
		const redWeight, greenWeight, blueWeight = 3, 4, 2
		apart := redWeight*r*r + greenWeight*g*g + blueWeight*b*b
		if apart < (redWeight+greenWeight+blueWeight)*least*least {
			return v.reader
		}
	}
	return ""
}
