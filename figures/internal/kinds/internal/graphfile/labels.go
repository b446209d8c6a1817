package graphfile

// This file turns the text of other programs, which know no TeX, into labels that show the same.

import (
	"html"
	"strings"

	"bookfig/figures/internal/kinds/internal/edgelist"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/internal/lazy"
)

// maths is a formula between dollars that cling to it, so that neither S($end) nor "$3 to $4" has one.
var maths = lazy.Regexp(`(\$[^\s$](?:[^$\n]*[^\s$])?\$)(?:$|[^\pL\pN$])`)

var specials = strings.NewReplacer(`\`, `\textbackslash{}`, `$`, `\$`)

// literal returns a label that shows a text as it stands, but for its formulas. Prepare rewrites the rest first.
func literal(text string, prepare func(string) string) string {
	var label strings.Builder
	done := 0
	for _, found := range maths().FindAllStringSubmatchIndex(text, -1) {
		start, end := found[2], found[3]
		label.WriteString(specials.Replace(prepare(text[done:start])))
		label.WriteString(text[start:end])
		done = end
	}
	label.WriteString(specials.Replace(prepare(text[done:])))
	return joinLines(label.String())
}

func unchanged(text string) string { return text }

// vertexName returns what anchors and keys call a vertex. The two names that mean something else to them get quotes.
func vertexName(text string) string {
	name := edgelist.TidyName(text)
	if name == "" || name == edgelist.GapMark {
		return "'" + name + "'"
	}
	return name
}

var (
	lineBreakTag = lazy.Regexp(`(?i)<br\b[^>]*>|</tr\s*>`)
	cellEndTag   = lazy.Regexp(`(?i)</td\s*>`)
	tag          = lazy.Regexp(`<[^>]*>`)
	scriptTag    = lazy.Regexp(`(?i)<(sub|sup)>([\pL\pN+-]+)</su[bp]>`)
	// recordSigns are a record's ports, and the braces that turn its fields.
	recordSigns = lazy.Regexp(`\\.|<[^>]*>|[{}]`)
)

// fromHTML returns the words of one of DOT's HTML labels, with their scripts.
func fromHTML(text string) string {
	text = naming.SingleSpaced(text)
	text = lineBreakTag().ReplaceAllString(text, "\n")
	text = cellEndTag().ReplaceAllString(text, " ")
	plain := func(text string) string {
		return specials.Replace(html.UnescapeString(tag().ReplaceAllString(text, "")))
	}
	var label strings.Builder
	done := 0
	for _, found := range scriptTag().FindAllStringSubmatchIndex(text, -1) {
		sign := "^"
		if strings.EqualFold(text[found[2]:found[3]], "sub") {
			sign = "_"
		}
		label.WriteString(plain(text[done:found[0]]) + "${}" + sign + "{" + text[found[4]:found[5]] + "}$")
		done = found[1]
	}
	return joinLines(label.String() + plain(text[done:]))
}

// fromRecord returns the fields of a record's label that hold anything, with bars between them.
func fromRecord(text string) string {
	text = recordSigns().ReplaceAllStringFunc(text, func(sign string) string {
		if sign[0] == '\\' {
			return sign
		}
		return ""
	})
	var fields []string
	for field := range strings.SplitSeq(text, "|") {
		if field := strings.TrimSpace(field); field != "" {
			fields = append(fields, field)
		}
	}
	return strings.Join(fields, " | ")
}

var escape = lazy.Regexp(`\\.`)

// fromDOT returns the label for one of DOT's strings. Names has what \N and its like stand for.
func fromDOT(text string, names map[string]string) string {
	return literal(text, func(part string) string {
		part = escape().ReplaceAllStringFunc(part, func(sign string) string {
			if sign == `\n` || sign == `\l` || sign == `\r` {
				return "\n"
			}
			if name, ok := names[sign]; ok {
				return name
			}
			return sign[1:]
		})
		return entity().ReplaceAllStringFunc(part, html.UnescapeString)
	})
}

var entity = lazy.Regexp(`&#?\w+;`)

// joinLines sets the lines of a label that hold anything under each other.
func joinLines(label string) string {
	var lines []string
	for line := range strings.Lines(label) {
		if line := naming.SingleSpaced(line); line != "" {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, ` \\ `)
}
