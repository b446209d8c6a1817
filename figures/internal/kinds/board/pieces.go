package board

import (
	"bookfig/figures/internal/scene"
)

// Chess pieces are shapes, not type, so that they grow with their squares and hide what is behind them.
// Coordinates are hundredths of a square, across from its middle and up from its foot.

const (
	hundredth = 0.01
	midHeight = 50
)

// stroke is a straight line to one point, or a curve by way of two others.
type stroke []float64

// outline joins strokes into an area. They run anticlockwise.
func outline(strokes ...stroke) scene.Path {
	var p scene.Path
	at := func(s stroke, i int) scene.Point { return scene.At(s[2*i], s[2*i+1]-midHeight).Mul(hundredth) }
	for _, s := range strokes {
		if len(s) == 2 {
			p.LineTo(at(s, 0))
		} else {
			p.CurveTo(at(s, 0), at(s, 1), at(s, 2))
		}
	}
	p.Close()
	return p
}

// mirrored is outline for the right half of a symmetric area.
func mirrored(half ...stroke) scene.Path {
	p := outline(half...)
	p.Ops = p.Ops[:len(p.Ops)-1]
	left := p.Reversed()
	for i := range left.Points {
		left.Points[i].Steps.X *= -1
	}
	p.Ops = append(p.Ops, left.Ops[1:]...)
	p.Points = append(p.Points, left.Points[1:]...)
	p.Close()
	return p
}

func ball(x, y, radius float64) scene.Path {
	return scene.Circle(scene.At(x, y-midHeight).Mul(hundredth), scene.Radius{Steps: radius * hundredth})
}

// pieceParts returns a piece's areas from the back to the front, and the marks on it in the other colour.
func pieceParts(piece string) (areas []scene.Path, marks scene.Path) {
	type s = stroke
	foot := func(half float64) scene.Path {
		return mirrored(s{half, 12}, s{half, 18}, s{half, 21, half - 2, 23, half - 5, 23}, s{0, 23})
	}
	switch piece {
	case "king":
		return []scene.Path{
			mirrored(s{4.5, 55}, s{4.5, 73}, s{13, 73}, s{13, 82}, s{4.5, 82}, s{4.5, 90}, s{0, 90}),
			mirrored(s{20, 23}, s{22, 35, 35, 42, 35, 54}, s{35, 68, 10, 70, 0, 55}), foot(26),
		}, marks
	case "queen":
		crown := mirrored(s{21, 23}, s{33, 66}, s{17.5, 47}, s{13, 77}, s{0, 49})
		var balls scene.Path
		for _, at := range [...][2]float64{{-34, 69}, {-13, 81}, {13, 81}, {34, 69}} {
			balls.Append(ball(at[0], at[1], 6))
		}
		return []scene.Path{crown, balls, foot(27)}, marks
	case "rook":
		return []scene.Path{
			mirrored(s{19, 23}, s{15, 62}, s{0, 62}),
			mirrored(s{17, 59}, s{24, 66}, s{24, 84}, s{13, 84}, s{13, 75}, s{5.5, 75}, s{5.5, 84}, s{0, 84}), foot(28),
		}, marks
	case "bishop":
		return []scene.Path{
			mirrored(s{15, 23}, s{9, 33}, s{26, 42, 23, 64, 0, 79}), ball(0, 83, 6), foot(26),
		}, mirrored(s{2, 44}, s{2, 52}, s{8, 52}, s{8, 56}, s{2, 56}, s{2, 62}, s{0, 62})
	case "knight":
		return []scene.Path{outline(
			s{-17, 23}, s{26, 23}, s{31, 55, 22, 76, 1, 79}, s{-7, 89}, s{-11, 78}, s{-20, 73, -24, 62, -33, 51},
			s{-36, 45, -28, 39, -23, 43}, s{-17, 50, -9, 48, -3, 55}, s{-2, 42, -17, 38, -17, 23},
		), foot(28)}, ball(-11, 67, 3)
	case "pawn":
		return []scene.Path{mirrored(s{17, 23}, s{9, 32, 7, 42, 7, 54}, s{0, 54}), ball(0, 63, 14), foot(23)}, marks
	}
	return []scene.Path{ball(0, 50, 34)}, marks
}

// drawPiece draws a counter or chess piece on a square that is so many points wide.
func drawPiece(s *scene.Scene, part string, item item, centre scene.Point, square float64) {
	const (
		smallestCrown = 7.5  // the side of a square, in points
		discRadius    = 0.34 // a counter's, in steps
	)
	fill, opposite := scene.Black, scene.White
	if item.white {
		fill, opposite = opposite, fill
	}
	areas, marks := pieceParts(item.piece)
	if item.piece == "queen" && square < smallestCrown {
		// A disc still shows where a crown would be a blot.
		areas = []scene.Path{scene.Circle(scene.Point{}, scene.Radius{Steps: discRadius})}
	}
	for i, area := range areas {
		area = movedPath(area, centre)
		s.Shapes = append(s.Shapes,
			scene.Shape{Part: part, Role: fill, Layer: pieceLayer + i, Path: area},
			scene.Shape{Part: part, Role: scene.Line, Layer: pieceLayer + i, Path: area})
	}
	if len(marks.Ops) > 0 {
		marks = movedPath(marks, centre)
		s.Shapes = append(s.Shapes, scene.Shape{Part: part, Role: opposite, Layer: pieceLayer + len(areas), Path: marks})
	}
}
