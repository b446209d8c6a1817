package figures_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log"
	"testing/fstest"

	"bookfig/figures"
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
