package figures_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log"
	"testing/fstest"

	"bookfig/figures"
	"bookfig/geometry"
	"bookfig/output/pdf"
	"bookfig/solvers"
)

// A spec becomes a drawing, which the packages under bookfig/output write as a file.
func Example() {
	figure, inputs, err := figures.Load(context.Background(), "../specs/triomino.yaml", figures.Options{})
	if err != nil {
		log.Fatal(err)
	}
	picture, err := figure.Draw(figures.DrawOptions{})
	if err != nil {
		log.Fatal(err)
	}
	var file bytes.Buffer
	if err := pdf.Write(&file, picture.Drawing); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.8s, %.0f pt wide, from %d files, with %d warnings\n",
		file.Bytes(), picture.Drawing.Width, len(inputs), len(picture.Warnings))
	// Output: %PDF-1.4, 116 pt wide, from 2 files, with 0 warnings
}

func ExampleFigure_Fact() {
	source := []byte("{kind: cake, each: {points: 1..7}}")
	figure, _, err := figures.Parse(context.Background(), "cakes.yaml", source, figures.Options{})
	if err != nil {
		log.Fatal(err)
	}
	regions, err := figure.Fact("regions")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(regions)
	// Output: 1 2 4 8 16 31 57
}

func ExampleErrors() {
	source := []byte("kind: cake\npionts: 6\nview: answer\n")
	_, _, err := figures.Parse(context.Background(), "cake.yaml", source, figures.Options{})
	for _, e := range figures.Errors(err) {
		fmt.Printf("line %d: %s\n", e.Line, e.Message)
	}
	// Output:
	// line 2: unknown key "pionts" for the kind cake
	// line 3: unknown view "answer"
}

// A search that runs out of budget is told apart from a problem that has no solution.
func ExampleError() {
	source := []byte("{kind: tiling, board: 6x10, pieces: pentominoes, effort: 0.000001}")
	figure, _, err := figures.Parse(context.Background(), "box.yaml", source, figures.Options{})
	if err != nil {
		log.Fatal(err)
	}
	_, err = figure.Fact("tilings")
	fmt.Println(errors.Is(err, solvers.ErrGaveUp))
	// Output: true
}

func ExamplePin() {
	source := []byte("kind: cake\npoints: 3  # a triangle\n")
	pinned, err := figures.Pin(context.Background(), "cake.yaml", source, figures.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(string(pinned))
	// Output:
	// kind: cake
	// angles: [90, 210, 330]  # a triangle
}

// A picture lists what can be moved, and Move writes a move into the spec.
func ExampleMove() {
	source := []byte("kind: drawing\npoints: {A: [0, 0], B: [2, 0]}  # the base\nunit: 10pt\n")
	figure, _, err := figures.Parse(context.Background(), "base.yaml", source, figures.Options{})
	if err != nil {
		log.Fatal(err)
	}
	picture, err := figure.Draw(figures.DrawOptions{ListAnchors: true})
	if err != nil {
		log.Fatal(err)
	}
	handle := picture.Handles[1].Name
	moved, err := figures.Move(context.Background(), "base.yaml", source, handle, geometry.Vec{X: 10}, figures.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s:\n%s", handle, moved)
	// Output:
	// B:
	// kind: drawing
	// points: {A: [0, 0], B: [3, 0]}  # the base
	// unit: 10pt
}

func ExampleFigure_DrawFrames() {
	source := []byte("{kind: hanoi, discs: 2}")
	options := figures.Options{Set: []string{"steps=1..3"}}
	figure, _, err := figures.Parse(context.Background(), "tower.yaml", source, options)
	if err != nil {
		log.Fatal(err)
	}
	sequence, err := figure.DrawFrames(figures.DrawOptions{})
	if err != nil {
		log.Fatal(err)
	}
	for _, frame := range sequence.Frames[1:] {
		fmt.Println(frame.Words)
	}
	// Output:
	// Move disc 2 from peg A to peg C.
	// Move disc 1 from peg B to peg C.
}

func ExampleFindKind() {
	kind, err := figures.FindKind("tromino")
	if err != nil {
		log.Fatal(err)
	}
	for _, view := range kind.Views {
		fmt.Println(kind.Name, view.Name)
	}
	// Output:
	// triomino problem
	// triomino solution
	// triomino step
}

// With an FS, the spec, its theme and every other file come from it, and no disk is needed.
func ExampleOptions() {
	book := fstest.MapFS{
		"bookfig.yaml":  {Data: []byte("font: stix")},
		"one/cake.yaml": {Data: []byte("kind: cake\npoints: 6")},
	}
	_, inputs, err := figures.Load(context.Background(), "one/cake.yaml", figures.Options{FS: book})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(inputs)
	// Output: [one/cake.yaml bookfig.yaml]
}
