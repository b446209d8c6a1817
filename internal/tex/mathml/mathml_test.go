package mathml

import (
	"encoding/xml"
	"slices"
	"strings"
	"testing"

	"bookfig/internal/tex"
	"bookfig/internal/tex/textest"
)

func TestMarkup(t *testing.T) {
	short := strings.NewReplacer("<mrow>", "{", "</mrow>", "}", noSpace, " tight")
	for source, want := range map[string]string{
		`2^{n-1}`:            `<msup><mn>2</mn>{<mi>n</mi><mo tight>−</mo><mn>1</mn>}</msup>`,
		`x^23`:               `{<msup><mi>x</mi><mn>2</mn></msup><mn>3</mn>}`,
		`\frac12 < 10.5^2`:   `{<mfrac><mn>1</mn><mn>2</mn></mfrac><mo>&lt;</mo><msup><mn>10.5</mn><mn>2</mn></msup>}`,
		`α_i \in \mathbb{R}`: `{<msub><mi>α</mi><mi>i</mi></msub><mo>∈</mo><mi>ℝ</mi>}`,
		`\sqrt[3]x`:          `<mroot><mi>x</mi><mn>3</mn></mroot>`,
		`\sin x`:             `{<mi>sin</mi><mspace width="0.167em"></mspace><mi>x</mi>}`,
		`\mathbf{v1}\Gamma`:  `{{<mi>𝐯</mi><mn>𝟏</mn>}<mi mathvariant="normal">Γ</mi>}`,
		`a \not\equiv b`:     `{<mi>a</mi><mo>≢</mo><mi>b</mi>}`,
		`\text{<b> c}`:       `<mtext>&lt;b&gt;&#160;c</mtext>`,
		`\overset{a}{b}`:     `<mover><mi>b</mi><mi>a</mi></mover>`,
		`a\scriptstyle b`:    `{<mi>a</mi><mstyle displaystyle="false" scriptlevel="1"><mi>b</mi></mstyle>}`,
	} {
		list, _ := tex.ParseFormula(source)
		if got := short.Replace(Markup(list)); got != want {
			t.Errorf("%s became %s, not %s", source, got, want)
		}
	}
}

type xmlElement struct {
	XMLName  xml.Name
	Children []xmlElement `xml:",any"`
}

// childCounts lists the elements that a browser draws only with the right number of children.
var childCounts = map[string]int{
	"math": 1, "mi": 0, "mn": 0, "mo": 0, "mtext": 0, "mspace": 0,
	"mfrac": 2, "mroot": 2, "msub": 2, "msup": 2, "munder": 2, "mover": 2, "msubsup": 3, "munderover": 3,
}

func (e xmlElement) isSound() bool {
	if want, fixed := childCounts[e.XMLName.Local]; fixed && len(e.Children) != want {
		return false
	}
	return !slices.ContainsFunc(e.Children, func(child xmlElement) bool { return !child.isSound() })
}

func TestEveryFormulaIsSoundXML(t *testing.T) {
	listed := slices.Concat(textest.Formulas(), textest.Awkward(), textest.Respelt(), textest.Commands(), textest.Characters())
	for _, source := range append(listed, textest.Random(2000)...) {
		list, fault := tex.ParseFormula(source)
		if fault != nil {
			continue
		}
		markup := element("math", Markup(list))
		var root xmlElement
		if err := xml.Unmarshal([]byte(markup), &root); err != nil || !root.isSound() {
			t.Errorf("%s became %s (%v)", source, markup, err)
		}
	}
}
