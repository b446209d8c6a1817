package tex

import (
	"slices"
	"strings"
	"unicode"

	"bookfig/internal/prose"
)

// Reference is a cross-reference or a citation, which only the including document can resolve.
type Reference struct {
	// Command has no backslash. Keys are parted by commas, and Note is a citation's, as plain text.
	Command, Keys, Note string
}

var (
	citingCommands    = []string{"cite", "citep", "citet"}
	referringCommands = []string{"ref", "eqref", "pageref", "autoref", "cref", "Cref"}
)

func isReference(name string) bool {
	return slices.Contains(citingCommands, name) || slices.Contains(referringCommands, name)
}

// IsCitation reports whether the keys are those of a bibliography, and not labels.
func (r Reference) IsCitation() bool { return slices.Contains(citingCommands, r.Command) }

// IsSound reports whether the reference can go to TeX as it stands.
func (r Reference) IsSound() bool {
	acts := func(c rune) bool { return strings.ContainsRune(`\{}%#$&^~`, c) || unicode.IsControl(c) }
	return isReference(r.Command) && strings.Trim(r.Keys, ", ") != "" && !strings.ContainsFunc(r.Keys, acts)
}

// labelNouns name what the usual prefixes of labels stand for.
var labelNouns = map[string]string{
	"fig": "Figure", "tab": "Table", "eq": "Equation", "sec": "Section", "ch": "Chapter", "chap": "Chapter",
	"thm": "Theorem", "lem": "Lemma", "def": "Definition",
}

// Plain returns what stands for the reference where there are no numbers: its keys, without their prefixes.
func (r Reference) Plain() string {
	var names []string
	for key := range strings.SplitSeq(r.Keys, ",") {
		name := strings.TrimSpace(key)
		prefix, rest, _ := strings.Cut(name, ":")
		if noun := labelNouns[prefix]; noun != "" && rest != "" && !r.IsCitation() {
			name = rest
			if r.Command == "autoref" || strings.EqualFold(r.Command, "cref") {
				name = noun + "\u00a0" + rest
			}
		}
		names = append(names, name)
	}
	if r.Note != "" {
		names = append(names, r.Note)
	}
	text := strings.Join(names, ", ")
	switch {
	case r.IsCitation():
		return "[" + text + "]"
	case r.Command == "eqref":
		return "(" + text + ")"
	}
	return text
}

func (p *parser) refuseReference(t token) {
	if p.Drawn {
		fail(t.At, "move it to the caption, or write the number itself",
			"%s cannot be drawn: its number is known only when the book is set, after the figure", t)
	}
	if p.formulas > 0 {
		fail(t.At, "close the maths before it", "%s works only outside maths", t)
	}
}

func (p *parser) reference(runs []Run, t token, look Look) []Run {
	p.refuseReference(t)
	r := Reference{Command: t.name}
	if r.IsCitation() && p.accept('[') {
		r.Note = p.note(t)
		if p.accept('[') {
			fail(t.At, "write the first before the citation, as in (see \\cite[p. 2]{key})", "%s takes only one note here", t)
		}
	}
	r.Keys = p.phrase(t, t.String()+"{key}")
	if !r.IsSound() {
		fail(t.At, `give a key without any of \ { } % # $ & ^ ~`, "%s cannot be the key of %s", prose.Quote(r.Keys), t)
	}
	// As in Figure~\ref{…}, a tilde here can only be meant as a space that holds.
	if len(runs) > 0 {
		if before := runs[len(runs)-1].Chars; len(before) > 0 && before[len(before)-1].Rune == '~' {
			before[len(before)-1].Rune = '\u00a0'
		}
	}
	run := Run{Look: look, Reference: r}
	for _, c := range r.Plain() {
		run.Chars = append(run.Chars, Char{c, t.At})
	}
	return append(runs, run)
}

// note reads a citation's note, after its [.
func (p *parser) note(owner token) string {
	tokens := []token{{kind: character, Char: Char{'{', owner.At}}}
	for t := p.nextRaw(); !t.is(']'); t = p.nextRaw() {
		if t.kind == end {
			fail(owner.At, "add a ]", "the [ after %s is never closed", owner)
		}
		tokens = append(tokens, t)
	}
	p.push(append(tokens, token{kind: character, Char: Char{'}', owner.At}})...)
	return strings.NewReplacer("~", "\u00a0", "--", "–").Replace(Plain(p.textArgument(nil, owner, Look{})))
}
