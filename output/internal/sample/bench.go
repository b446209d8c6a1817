package sample

import (
	"bytes"
	"io"
	"testing"

	"bookfig/output"
)

// Benchmark times a writer on a labelled 8×8 board and on two large ones, and reports the files' sizes.
func Benchmark(b *testing.B, write func(io.Writer, *output.Drawing) error) {
	small := Board(8)
	words := append(Text(Maths, "2\U0001D45B", 5, 20, 9), Text(Roman, " cells", 16, 20, 9)...)
	small.Items = append(small.Items, output.Item{Glyphs: words, Fill: &Ink})
	for _, c := range []struct {
		name    string
		drawing *output.Drawing
	}{{"8", small}, {"256", Board(256)}, {"1024", Board(1024)}} {
		b.Run(c.name, func(b *testing.B) {
			var file bytes.Buffer
			b.ReportAllocs()
			for b.Loop() {
				file.Reset()
				if err := write(&file, c.drawing); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(file.Len()), "file-bytes")
		})
	}
}
