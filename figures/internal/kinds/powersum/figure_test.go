package powersum_test

import (
	"fmt"
	"strings"
	"testing"

	"bookfig/internal/testing/figuretest"
)

func specOf(keys string) string { return "{kind: powersum, " + keys + "}" }

func TestFacts(t *testing.T) {
	for keys, facts := range map[string]string{
		"power: 0":                                   "coefficients=0 1; formula=n",
		"power: 0, form: factored":                   "formula=n",
		"power: 1, view: pairing":                    `coefficients=0 1/2 1/2; formula=\frac{1}{2}n^2 + \frac{1}{2}n`,
		"power: 2, form: factored, n: 0":             `formula=\frac{n(n + 1)(2n + 1)}{6}; value=0`,
		"power: 3, n: 4, view: dots, form: factored": `value=100; formula=\frac{n^2(n + 1)^2}{4}`,
		"power: 4, n: 100, view: equations":          "coefficients=0 -1/30 0 1/3 1/2 1/5; value=2050333330",
		"power: 10, n: 1000":                         "value=91409924241424243424241924242500",
		"power: 1, n: 100000000000000000000":         "value=5000000000000000000050000000000000000000",
		"power: 27": "coefficients=0 0 76977927/4 0 -3545461365/56 0 166630035/2 0 -469878201/8 0 721392815/28 0 -61644531/8 0 " +
			"1671525 0 -15400317/56 0 142025/4 0 -29601/8 0 4485/14 0 -195/8 0 9/4 1/2 1/28",
	} {
		figuretest.CheckFacts(t, specOf(keys), facts)
	}
}

func TestFaults(t *testing.T) {
	for keys, want := range map[string]string{
		"power: 31\nview: equations":   "2:8: power 31 has too many equations",
		"power: 2\nview: pairing":      "2:8: the view pairing works only for power 1",
		"power: 4\nview: dots\nn: 3":   "2:8: the view dots has a picture proof for powers 1 to 3",
		"power: 2\nview: dots":         "the view dots needs n",
		"power: 2\nview: dots\nn: 0":   "4:4: the view dots has nothing to show",
		"power: 2\nview: dots\nn: 16":  "4:4: n is too large",
		"power: 2\nn: 1/2":             "3:4: expected a whole number",
		"power: 2\nexpect: {value: 3}": "the fact value needs n",
	} {
		figuretest.CheckFault(t, "kind: powersum\n"+keys, want)
	}
}

func TestEveryViewPrintsCleanly(t *testing.T) {
	check := func(format string, args ...any) {
		figuretest.CheckPrintsCleanlyWithoutTeX(t, specOf(fmt.Sprintf(format, args...)))
	}
	for _, power := range []int{0, 1, 2, 5, 8, 13} {
		for _, view := range []string{"problem", "solution", "equations"} {
			check("power: %d, view: %s", power, view)
			check("power: %d, view: %s, form: factored, n: 12, theme: {text-width: 80mm}", power, view)
		}
	}
	check("power: 1, view: pairing")
	for _, n := range []int{1, 2, 5, 8} {
		check("power: 1, view: pairing, n: %d", n*n)
		for power := 1; power <= 3; power++ {
			check("power: %d, view: dots, n: %d", power, n)
		}
	}
}

func TestTheLargestFiguresFit(t *testing.T) {
	figuretest.CheckFitsTextWidth(t, specOf("power: 200, n: 1000"))
	figuretest.CheckFitsTextWidth(t, specOf("power: 30, view: equations"))
}

func TestAltTextTellsTheSolution(t *testing.T) {
	for keys, want := range map[string]string{
		"power: 2, form: factored":   "equals n times (n plus 1) times (2n plus 1), all over 6.",
		"power: 3":                   "equals 1/4 n to the power 4 plus 1/2 n cubed plus 1/4 n squared.",
		"power: 2, n: 4, view: dots": "which is 30.",
	} {
		figuretest.CheckAltSays(t, specOf(keys), want)
	}
}

func TestALongFormulaIsReadInTheDescription(t *testing.T) {
	description := figuretest.Draw(t, specOf("power: 24")).Drawing.Description
	if !strings.Contains(description, "n to the power 25 plus 1/2 n to the power 24 plus") {
		t.Errorf("power 24 is read as %q", description)
	}
}

func TestTheProblemKeepsItsAnswer(t *testing.T) {
	figuretest.CheckKeepsSecret(t, specOf("power: 2, n: 4, view: problem"), "30")
}

func TestAnchors(t *testing.T) {
	for keys, anchors := range map[string]string{
		"power: 2, n: 3":             "sum, formula, value",
		"power: 2, view: equations":  "equation 4, formula",
		"power: 1, view: pairing":    "equation 3, pair 4, formula",
		"power: 2, n: 3, view: dots": "term 3, dot 6 7",
	} {
		figuretest.CheckAnchors(t, specOf(keys), anchors)
	}
}
