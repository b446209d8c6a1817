package tex

import (
	"strings"
	"unicode/utf8"
)

func attach(list List, t token, above bool, script List) List {
	if len(list) == 0 || list[len(list)-1].Class == Glue {
		list = append(list, Atom{})
	}
	slot := &list[len(list)-1].Sub
	name := "subscript"
	hint := "group them: x_{i_j} or x_{ij}"
	if above {
		slot = &list[len(list)-1].Sup
		name = "superscript"
		hint = "group them: x^{a^b} or {x^a}^b"
	}
	if *slot != nil {
		fail(t.At, hint, "this is a second %s on one symbol", name)
	}
	*slot = script
	return list
}

// primes reads a run of primes, and any superscript that follows them.
func (p *parser) primes(t token) List {
	var script List
	for {
		prime := Atom{Nucleus: Symbol{Char: Char{'′', t.At}}}
		script = append(script, prime)
		if t.is('″') {
			script = append(script, prime)
		}
		t = p.peek()
		if !t.is('\'') && !t.is('′') && !t.is('’') {
			break
		}
		p.next()
	}
	if p.accept('^') {
		script = append(script, p.argument(t)...)
	}
	return script
}

// typedScript reads a run of characters such as ² and ⁿ.
func (p *parser) typedScript(t token, small, normal string) List {
	var script List
	for {
		r, _ := translate(t.Rune, small, normal)
		script = append(script, p.typed(Char{r, t.At}))
		t = p.peek()
		if t.kind != character || !strings.ContainsRune(small, t.Rune) {
			return settleSigns(script)
		}
		p.next()
	}
}

// The characters that Unicode has as superscripts and subscripts.
const (
	raisable  = "0123456789+−=()abcdefghijklmnoprstuvwxyzT"
	raised    = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᵀ"
	lowerable = "0123456789+−=()aehijklmnoprstuvx"
	lowered   = "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"
)

// translate returns the character of to that stands where r does in from.
func translate(r rune, from, to string) (rune, bool) {
	for _, candidate := range from {
		partner, size := utf8.DecodeRuneInString(to)
		if candidate == r {
			return partner, true
		}
		to = to[size:]
	}
	return r, false
}
