// Diskless draws a figure from files in memory, and prints a digest of it in each format.
package main

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"log"
	"testing/fstest"

	"bookfig/figures"
	"bookfig/output"
	"bookfig/output/eps"
	"bookfig/output/pdf"
	"bookfig/output/svg"
)

func main() {
	book := fstest.MapFS{
		"bookfig.yaml":  {Data: []byte("colour: rgb")},
		"one/cake.yaml": {Data: []byte("kind: cake\npoints: 6\nlabel: '$n = 6$'")},
	}
	figure, _, err := figures.Load(context.Background(), "one/cake.yaml", figures.Options{FS: book})
	if err != nil {
		log.Fatal(err)
	}
	picture, err := figure.Draw(figures.DrawOptions{})
	if err != nil {
		log.Fatal(err)
	}
	writePDF := func(w io.Writer, d *output.Drawing) error { return pdf.Write(w, d) }
	for _, write := range []func(io.Writer, *output.Drawing) error{svg.Write, eps.Write, writePDF} {
		digest := sha256.New()
		if err := write(digest, picture.Drawing); err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%x\n", digest.Sum(nil))
	}
}
