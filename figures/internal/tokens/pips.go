package tokens

import (
	"fmt"
	"strings"

	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
)

// mostPips is that of a double-nine domino.
const mostPips = 9

// dieGap, in pitches, is between dice or dominoes, along a row and between rows.
const dieGap = 0.25

// readPips reads a list of two numbers as a domino, and any other list or text as a row of dice and dominoes. A text may have several rows.
func readPips(n *spec.Node, upright bool) (*Set, error) {
	rows := [][]*spec.Node{n.Items}
	switch {
	case n.Form == spec.Scalar:
		lines, err := rowsOf(n)
		if err != nil {
			return nil, err
		}
		rows = nil
		for _, line := range lines {
			rows = append(rows, diceIn(line))
		}
	case len(n.Items) == 2 && isOneFace(n.Items[0]) && isOneFace(n.Items[1]):
		rows[0] = []*spec.Node{n}
	case len(n.Items) == 1 && n.Items[0].Form == spec.Scalar:
		rows[0] = diceIn(n.Items[0])
	}
	set := new(Set)
	var words []string
	along := scene.Right
	if upright {
		along = scene.Below
	}
	var at geometry.Vec
	for _, row := range rows {
		items, err := spec.Items(&spec.Node{Form: spec.List, Pos: n.Pos, Items: row}, Most)
		if err != nil {
			return nil, err
		}
		first := len(set.tokens)
		for _, item := range items {
			faces, err := readFaces(item)
			if err != nil {
				return nil, item.Pos.Place(err)
			}
			set.add(token{form: pipped, at: at, faces: faces, along: along})
			at.X += 1 + dieGap
			if !upright {
				at.X += float64(len(faces) - 1)
			}
			words = append(words, facesInWords(faces))
			for _, pips := range faces {
				set.Count += pips
			}
		}
		if len(set.tokens) > Most {
			return nil, tooMany(n)
		}
		set.gather("row", first, 0)
		at = geometry.Vec{Y: set.box.Min.Y + dieReach - 1 - dieGap}
	}
	set.Words = listed(words, "dice or dominoes")
	return set, nil
}

// halfMarks may stand between the halves of a domino.
const halfMarks = "|:-–"

func isOneFace(n *spec.Node) bool {
	_, _, isRange := spec.CutRange(n.Text)
	return n.Form == spec.Scalar && !isRange && !strings.ContainsAny(n.Text, halfMarks)
}

func diceIn(line *spec.Node) (dice []*spec.Node) {
	closed := strings.NewReplacer(" | ", "|", ",", " ").Replace(line.Text)
	for word := range strings.FieldsSeq(closed) {
		dice = append(dice, line.Word(word))
	}
	return dice
}

func readFaces(n *spec.Node) ([]int, error) {
	face := spec.Int(0, mostPips)
	if i := strings.IndexAny(n.Text, halfMarks); i > 0 {
		halves := []*spec.Node{n.Word(n.Text[:i]), n.Word(strings.TrimLeft(n.Text[i:], halfMarks))}
		n = &spec.Node{Form: spec.List, Pos: n.Pos, Items: halves}
	}
	if n.Form == spec.List {
		halves, err := spec.Pair(face, "a domino's two halves").Parse(n)
		return halves[:], err
	}
	pips, err := face.Parse(n)
	return []int{pips}, err
}

func facesInWords(faces []int) string {
	if len(faces) == 1 {
		return fmt.Sprint("a die showing ", faces[0])
	}
	return fmt.Sprintf("the domino %d–%d", faces[0], faces[1])
}

// pipPlaces returns where a face's pips lie, from -1 to 1 each way. Opposite pairs are added in the order that dice have them.
func pipPlaces(pips int) (places []geometry.Vec) {
	pairs := [...]geometry.Vec{{X: 1, Y: 1}, {X: 1, Y: -1}, {X: 1}, {Y: 1}}
	for _, place := range pairs[:pips/2] {
		places = append(places, place, place.Mul(-1))
	}
	if pips%2 == 1 {
		places = append(places, geometry.Vec{})
	}
	return places
}
