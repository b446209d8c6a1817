package latex

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"bookfig/internal/tex"
)

// standIns define, for a document without the packages that have them, commands that a spec may use.
var standIns = []struct{ name, definition string }{
	{"binom", `[2]{{#1\choose#2}}`},
	{"tbinom", `[2]{{\textstyle{#1\choose#2}}}`},
	{"dbinom", `[2]{{\displaystyle{#1\choose#2}}}`},
	{"tfrac", `[2]{{\textstyle\frac{#1}{#2}}}`},
	{"dfrac", `[2]{{\displaystyle\frac{#1}{#2}}}`},
	{"text", `{\textrm}`},
	{"operatorname", `[1]{\mathop{\mathrm{#1}}\nolimits}`},
	{"lcm", `{\mathop{\mathrm{lcm}}}`},
	{"overset", `{\stackrel}`},
	{"mathbb", `{\mathbf}`},
	{"mathscr", `{\mathcal}`},
	{"bm", `{\mathbf}`},
	{"boldsymbol", `{\mathbf}`},
	{"degree", `{{{}^\circ}}`},
	{"omicron", `{o}`},
	{"lt", `{<}`},
	{"gt", `{>}`},
	{"leqslant", `{\le}`},
	{"geqslant", `{\ge}`},
	{"varnothing", `{\emptyset}`},
	{"implies", `{\;\Longrightarrow\;}`},
	{"coloneqq", `{\mathrel{:=}}`},
	{"nmid", `{\mathrel{\not\,\mid}}`},
	{"lvert", `{\mathopen|}`},
	{"rvert", `{\mathclose|}`},
	{"lVert", `{\mathopen\|}`},
	{"rVert", `{\mathclose\|}`},
	{"llbracket", `{[\![}`},
	{"rrbracket", `{]\!]}`},
	{"eqref", `[1]{(\ref{#1})}`},
	{"dotsb", `{\cdots}`},
	{"dotsc", `{\ldots}`},
}

// amsmathItself is a command that shows whether amsmath is loaded. Its environments
// cannot show that, since LaTeX has commands of its own named cases and matrix.
const amsmathItself = "substack"

// mathtoolsItself does the same for mathtools.
const mathtoolsItself = "mathclap"

// packages list the commands that have no stand-in.
var packages = []struct{ name, commands string }{
	{"amsmath", `substack underset xrightarrow xleftarrow boxed cfrac mod iint iiint impliedby overleftrightarrow
		genfrac underleftarrow underrightarrow underleftrightarrow`},
	{"mathtools", `mathclap mathllap mathrlap clap xleftrightarrow xmapsto xRightarrow xLeftarrow xLeftrightarrow
		xhookrightarrow xhookleftarrow xrightharpoonup xrightharpoondown xleftharpoonup xleftharpoondown
		xrightleftharpoons xleftrightharpoons`},
	{"cancel", `cancel bcancel xcancel`},
	{"xcolor", `color`},
	{"hyperref", `autoref`},
	{"cleveref", `cref Cref`},
	{"natbib", `citep citet`},
	{"amssymb", `mathfrak varkappa nexists complement beth measuredangle square Box blacksquare blacktriangle
		lozenge Diamond bigstar checkmark veebar smallsetminus boxplus boxtimes ltimes rtimes nless ngtr nleq ngeq
		lesssim gtrsim nsim ncong triangleq subsetneq supsetneq nsubseteq nsupseteq trianglelefteq nparallel
		therefore because twoheadrightarrow rightsquigarrow leadsto nrightarrow nRightarrow rightleftarrows
		circlearrowleft circlearrowright curvearrowleft curvearrowright`},
}

func (w *Writer) need(command string) {
	if w.used == nil {
		w.used = map[string]bool{}
	}
	w.used[command] = true
}

// StandIns returns lines that define, where the document has not, the commands written so far.
func (w *Writer) StandIns() []string {
	var lines []string
	for _, s := range standIns {
		if w.used[s.name] {
			lines = append(lines, `\providecommand\`+s.name+s.definition+"%")
		}
	}
	return lines
}

// PackageChecks returns lines that have LaTeX name a missing package, rather than complain of a misplaced &.
func (w *Writer) PackageChecks() []string {
	const check = `\ifdefined\%s\else\PackageError{bookfig}{This caption needs \string\usepackage{%s}}{}\fi`
	var lines []string
	for _, p := range packages {
		for command := range strings.FieldsSeq(p.commands) {
			if w.used[command] {
				lines = append(lines, fmt.Sprintf(check, command, p.name))
			}
		}
	}
	if slices.ContainsFunc(slices.Collect(maps.Keys(w.used)), tex.NeedsAmssymb) {
		// LaTeX defines some of amssymb's names itself, as errors, so one that it does not define is asked for.
		lines = append(lines, fmt.Sprintf(check, "boxdot", "amssymb"))
	}
	return lines
}
