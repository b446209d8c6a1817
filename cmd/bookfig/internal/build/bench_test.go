package build

import (
	"os"
	"path/filepath"
	"testing"

	"bookfig/internal/testing/testtool"
)

// BenchmarkHundredSteps takes one spec to each format as 100 panels and as 100 frames. The disk is left out.
func BenchmarkHundredSteps(b *testing.B) {
	spec := filepath.Join(b.TempDir(), "tower.yaml")
	// Both have the same unit, and so draw the same shapes.
	const text = "{kind: hanoi, discs: 7, steps: 0..99, unit: 2mm, across: 10, theme: {text-width: 1000mm, text-height: 1000mm}}"
	testtool.Write(b, spec, []byte(text))
	for _, format := range []string{"svg", "pdf", "html"} {
		for _, way := range []string{"panels", "frames"} {
			b.Run(format+"/"+way, func(b *testing.B) {
				b.ReportAllocs()
				batch := Batch{Frames: way == "frames"}
				for b.Loop() {
					err := batch.Build(b.Context(), []string{spec}, Files{Destination: os.DevNull, Formats: []string{format}})
					if err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
