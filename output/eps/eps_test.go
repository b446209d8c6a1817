package eps_test

import (
	"strings"
	"testing"

	"bookfig/output/eps"
	"bookfig/output/internal/sample"
)

func TestFollowsTheStructuringConventions(t *testing.T) {
	d := sample.Everything(sample.Grey)
	d.Alt = "two\nlines) " + strings.Repeat("\u00E9", 300)
	var b strings.Builder
	if err := eps.Write(&b, d); err != nil {
		t.Fatal(err)
	}
	const head = "%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 201 131\n%%HiResBoundingBox: 0 0 200.37 130.62\n" +
		"%%Title: (two\\012lines\\051 \\303\\251"
	if !strings.HasPrefix(b.String(), head) || !strings.HasSuffix(b.String(), "\n%%EOF\n") {
		t.Errorf("the file begins %.200q", b.String())
	}
	for line := range strings.Lines(b.String()) {
		if len(line) > 255 || strings.ContainsFunc(line, func(r rune) bool { return r > '~' }) {
			t.Errorf("this line is too long or not ASCII: %s", line)
		}
	}
}
