package preflight

import (
	"iter"
	"math"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// mostInABucket bounds the work of one question. Where more than this meet, some of the latest overlap anyway.
const mostInABucket = 64

// buckets finds the boxes that meet a given one, through a grid whose cells are the size of a typical box.
type buckets struct {
	boxes []scene.Box
	pitch geometry.Vec
	// Each bucket is a list that starts at its latest entry. Entries count from 1.
	latest  map[bucket]int32
	entries []entry
}

type bucket struct{ column, row int32 }

type entry struct{ box, earlier int32 }

// newBuckets returns an empty grid that suits the boxes. With cells of twice their root mean square size,
// they take under three entries each on average, however much they differ.
func newBuckets(boxes []scene.Box) *buckets {
	// finest, in points, keeps boxes of no size from making cells of none.
	const finest = 0.01
	var squares geometry.Vec
	for _, box := range boxes {
		size := box.Size()
		squares = squares.Add(geometry.Vec{X: float64(size.X * size.X), Y: float64(size.Y * size.Y)})
	}
	mean := squares.Mul(1 / float64(max(len(boxes), 1)))
	pitch := geometry.Vec{X: max(2*math.Sqrt(mean.X), finest), Y: max(2*math.Sqrt(mean.Y), finest)}
	return &buckets{boxes: boxes, pitch: pitch, latest: make(map[bucket]int32, len(boxes)), entries: make([]entry, 1, 2*len(boxes)+1)}
}

func (b *buckets) at(v geometry.Vec) bucket {
	return bucket{int32(math.Floor(v.X / b.pitch.X)), int32(math.Floor(v.Y / b.pitch.Y))}
}

// under yields the buckets that a box touches.
func (b *buckets) under(box scene.Box) iter.Seq[bucket] {
	return func(yield func(bucket) bool) {
		first, last := b.at(box.Min), b.at(box.Max)
		for row := first.row; row <= last.row; row++ {
			for column := first.column; column <= last.column; column++ {
				if !yield(bucket{column, row}) {
					return
				}
			}
		}
	}
}

// add enters the box of an index.
func (b *buckets) add(index int) {
	for key := range b.under(b.boxes[index]) {
		b.entries = append(b.entries, entry{int32(index), b.latest[key]})
		b.latest[key] = int32(len(b.entries) - 1)
	}
}

// meeting yields the index of each box so far entered that meets the given one, some more than once.
func (b *buckets) meeting(box scene.Box) iter.Seq[int] {
	return func(yield func(int) bool) {
		for key := range b.under(box) {
			at := b.latest[key]
			for tried := 0; at != 0 && tried < mostInABucket; tried++ {
				e := b.entries[at]
				if shared := overlapOf(box, b.boxes[e.box]); shared.X >= 0 && shared.Y >= 0 && !yield(int(e.box)) {
					return
				}
				at = e.earlier
			}
		}
	}
}

// faultyPairs yields, for each box that has one, the first earlier box that meets it and is at fault with it.
func faultyPairs(boxes []scene.Box, atFault func(earlier, later int) bool) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		if len(boxes) < 2 {
			return
		}
		grid := newBuckets(boxes)
		for later, box := range boxes {
			for earlier := range grid.meeting(box) {
				if !atFault(earlier, later) {
					continue
				}
				if !yield(earlier, later) {
					return
				}
				break
			}
			grid.add(later)
		}
	}
}

// overlapOf returns the width and height that two boxes share. Where they are apart, it is minus the gap.
func overlapOf(a, b scene.Box) geometry.Vec {
	return geometry.Vec{X: min(a.Max.X, b.Max.X) - max(a.Min.X, b.Min.X), Y: min(a.Max.Y, b.Max.Y) - max(a.Min.Y, b.Min.Y)}
}
