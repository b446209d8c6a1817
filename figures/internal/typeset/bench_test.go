package typeset

import (
	"strings"
	"testing"
)

func BenchmarkSet(b *testing.B) {
	s := setter(b, Config{})
	for _, c := range [][2]string{
		{"number", "1234"},
		{"maths-number", "$1234$"},
		{"power", "$2^n$"},
		{"sentence", `The cake has \textbf{31} portions, not $2^{n-1}$`},
		{"formula", `$\binom{n}{4} + \binom{n}{2} + 1 = \frac{n(n+1)}{2}$`},
		{"power-200", "$$" + powerSum(200) + "$$"},
		{"terms-1e3", "$" + strings.Repeat("x+", 1e3) + "1$"},
		{"terms-1e5", "$" + strings.Repeat("x+", 1e5) + "1$"},
	} {
		b.Run(c[0], func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := s.Set(c[1], Options{Size: 9, MaxWidth: textWidth}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkFirstUse includes opening the default fonts.
func BenchmarkFirstUse(b *testing.B) {
	for _, c := range [][2]string{{"text", "Figure 12"}, {"maths", "$2^n$"}} {
		b.Run(c[0], func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				s := setter(b, Config{})
				s.text[regular], s.maths = &font{data: s.text[regular].contents()}, &font{data: s.maths.contents()}
				if _, err := s.Set(c[1], Options{Size: 9}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
