package build

import (
	"context"
	"errors"
	"io"

	"bookfig/cmd/bookfig/internal/discover"
	"bookfig/cmd/bookfig/internal/replace"
	"bookfig/figures"
	"bookfig/output/pdf"
)

// Proof gathers the figures in one PDF. A spec that fails is shown there with its error.
func (b Batch) Proof(ctx context.Context, paths []string, target string) error {
	specs, unfound := discover.Specs(paths)
	if len(specs) == 0 {
		return unfound
	}
	items := make([]figures.ProofItem, len(specs))
	// A figure that fails by its warnings is the one that most needs to be seen.
	lenient := b
	lenient.Strict = false
	outcomes, failed := lenient.run(ctx, specs, func(i int, d drawn) error {
		items[i].Picture = d.picture
		return b.refuseWarnings(d.picture)
	})
	var inputs []string
	for i, o := range outcomes {
		items[i].Name = specs[i].Title()
		items[i].Err = o.err
		inputs = append(inputs, o.inputs...)
	}
	unwritten := writeProof(target, items, inputs)
	return errors.Join(unfound, failed, unwritten)
}

func writeProof(target string, items []figures.ProofItem, inputs []string) error {
	if err := spare(target, "pdf", inputs); err != nil {
		return err
	}
	pages, err := figures.Proof(items)
	if err != nil {
		return err
	}
	return replace.Write(target, func(w io.Writer) error { return pdf.Write(w, pages...) })
}
