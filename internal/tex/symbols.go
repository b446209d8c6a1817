package tex

import (
	"slices"
	"strings"
	"sync"
	"unicode/utf8"
)

type symbolList struct {
	class  Class
	limits Limits
	pairs  string
}

// symbolLists pair each command's name with its character. Where a character has
// several commands, the first is the one that it stands for when typed directly.
var symbolLists = []symbolList{
	{Ordinary, Beside, `alpha α beta β gamma γ delta δ epsilon ϵ varepsilon ε zeta ζ eta η theta θ vartheta ϑ
		iota ι kappa κ varkappa ϰ lambda λ mu μ nu ν xi ξ omicron ο pi π varpi ϖ rho ρ varrho ϱ sigma σ varsigma ς
		tau τ upsilon υ phi ϕ varphi φ chi χ psi ψ omega ω
		Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ Upsilon Υ Phi Φ Psi Ψ Omega Ω
		infty ∞ partial ∂ nabla ∇ forall ∀ exists ∃ nexists ∄ neg ¬ lnot ¬ emptyset ∅ varnothing ∅ complement ∁
		aleph ℵ beth ℶ hbar ℏ ell ℓ wp ℘ Re ℜ Im ℑ imath ı jmath ȷ prime ′ top ⊤ bot ⊥ degree °
		angle ∠ measuredangle ∡ triangle △ square □ Box □ blacksquare ■ blacktriangle ▲ lozenge ◊ Diamond ◊
		bigstar ★ checkmark ✓ clubsuit ♣ diamondsuit ♢ heartsuit ♡ spadesuit ♠ flat ♭ natural ♮ sharp ♯ S §
		vert | Vert ‖ | ‖ backslash \ # # $ $ % % & & _ _`},
	{Binary, Beside, `pm ± mp ∓ times × div ÷ cdot ⋅ ast ∗ star ⋆ circ ∘ bullet ∙ diamond ⋄ cap ∩ cup ∪ uplus ⊎
		sqcap ⊓ sqcup ⊔ vee ∨ lor ∨ wedge ∧ land ∧ veebar ⊻ setminus \ smallsetminus ∖ wr ≀ amalg ⨿
		oplus ⊕ ominus ⊖ otimes ⊗ oslash ⊘ odot ⊙ boxplus ⊞ boxtimes ⊠ ltimes ⋉ rtimes ⋊ dagger † ddagger ‡
		bigtriangleup △ bigtriangledown ▽ triangleleft ◁ triangleright ▷ bigcirc ◯`},
	{Relation, Beside, `le ≤ leq ≤ ge ≥ geq ≥ leqslant ⩽ geqslant ⩾ ne ≠ neq ≠ lt < gt > ll ≪ gg ≫
		nless ≮ ngtr ≯ nleq ≰ ngeq ≱ lesssim ≲ gtrsim ≳ equiv ≡ sim ∼ nsim ≁ simeq ≃ approx ≈ cong ≅ ncong ≇
		asymp ≍ doteq ≐ triangleq ≜ coloneqq ≔ propto ∝ prec ≺ succ ≻ preceq ⪯ succeq ⪰
		in ∈ notin ∉ ni ∋ subset ⊂ supset ⊃ subseteq ⊆ supseteq ⊇ subsetneq ⊊ supsetneq ⊋ nsubseteq ⊈ nsupseteq ⊉
		sqsubseteq ⊑ sqsupseteq ⊒ trianglelefteq ⊴ mid ∣ nmid ∤ parallel ∥ nparallel ∦ perp ⟂
		vdash ⊢ dashv ⊣ models ⊨ bowtie ⋈ smile ⌣ frown ⌢ therefore ∴ because ∵
		to → rightarrow → gets ← leftarrow ← leftrightarrow ↔ Rightarrow ⇒ Leftarrow ⇐ Leftrightarrow ⇔
		longrightarrow ⟶ longleftarrow ⟵ longleftrightarrow ⟷ Longrightarrow ⟹ Longleftarrow ⟸ Longleftrightarrow ⟺
		mapsto ↦ longmapsto ⟼ hookrightarrow ↪ hookleftarrow ↩ twoheadrightarrow ↠ rightsquigarrow ⇝ leadsto ⇝
		nrightarrow ↛ nRightarrow ⇏ rightleftharpoons ⇌ rightleftarrows ⇄ circlearrowleft ↺ circlearrowright ↻
		curvearrowleft ↶ curvearrowright ↷ uparrow ↑ downarrow ↓ updownarrow ↕ Uparrow ⇑ Downarrow ⇓ Updownarrow ⇕
		nearrow ↗ searrow ↘ swarrow ↙ nwarrow ↖`},
	{Opening, Beside, `{ { lbrace { lbrack [ langle ⟨ lfloor ⌊ lceil ⌈ llbracket ⟦ lvert | lVert ‖`},
	{Closing, Beside, `} } rbrace } rbrack ] rangle ⟩ rfloor ⌋ rceil ⌉ rrbracket ⟧ rvert | rVert ‖`},
	{Operator, StackedInDisplay, `sum ∑ prod ∏ coprod ∐ bigcup ⋃ bigcap ⋂ bigsqcup ⨆ biguplus ⨄ bigvee ⋁ bigwedge ⋀
		bigoplus ⨁ bigotimes ⨂ bigodot ⨀`},
	{Operator, Beside, `int ∫ iint ∬ iiint ∭ oint ∮`},
}

// Operators that are set as upright words, and those of them that take limits.
const (
	operatorNames = `arccos arcsin arctan arg cos cosh cot coth csc deg dim exp hom ker lg ln log sec sin sinh tan tanh`
	limitNames    = `det gcd inf lcm lim liminf limsup max min Pr sup`
)

type symbol struct {
	name string
	// r is 0 for an operator that is spelt out.
	r      rune
	class  Class
	limits Limits
	// later says that it is from laterSymbolLists.
	later bool
}

// nextWord cuts the first word from a list. It goes by bytes, which is several times quicker than strings.Fields beyond ASCII.
func nextWord(list string) (word, rest string) {
	start := 0
	for start < len(list) && list[start] <= ' ' {
		start++
	}
	end := start
	for end < len(list) && list[end] > ' ' {
		end++
	}
	return list[start:end], list[end:]
}

// listedSymbols yields the symbols of every list, in order.
func listedSymbols(yield func(symbol) bool) {
	for n, list := range slices.Concat(symbolLists, laterSymbolLists) {
		for name, rest := nextWord(list.pairs); name != ""; name, rest = nextWord(rest) {
			var character string
			character, rest = nextWord(rest)
			r, _ := utf8.DecodeRuneInString(character)
			if !yield(symbol{name, r, list.class, list.limits, n >= len(symbolLists)}) {
				return
			}
		}
	}
}

// symbolRoom is enough for an index of the symbols to be built without growing.
const symbolRoom = 512

// symbolsByName is built on first use: labels such as $2^n$ never pay for it.
var symbolsByName = sync.OnceValue(func() map[string]symbol {
	index := make(map[string]symbol, symbolRoom)
	for s := range listedSymbols {
		index[s.name] = s
	}
	for name := range strings.FieldsSeq(operatorNames) {
		index[name] = symbol{class: Operator}
	}
	for name := range strings.FieldsSeq(limitNames) {
		index[name] = symbol{class: Operator, limits: StackedInDisplay}
	}
	return index
})

// symbolsByRune is built only for a sign that is typed as a character.
var symbolsByRune = sync.OnceValue(func() map[rune]symbol {
	index := make(map[rune]symbol, symbolRoom)
	for s := range listedSymbols {
		if _, taken := index[s.r]; !taken {
			index[s.r] = s
		}
	}
	return index
})

// SymbolCommand returns the name of the command for a character, or "", and where its scripts go.
func SymbolCommand(r rune) (name string, limits Limits) {
	s := symbolsByRune()[r]
	return s.name, s.limits
}

// Characters lists those beyond ASCII that have a meaning in maths, in order.
func Characters() []rune {
	all := []rune(raised + lowered + "−–·µ…⋯⋱⋮′’″√")
	for r := range symbolsByRune() {
		if r >= utf8.RuneSelf {
			all = append(all, r)
		}
	}
	slices.Sort(all)
	return all
}

// typed returns the atom for a character that was typed directly.
func (p *parser) typed(c Char) Atom {
	var s symbol
	switch c.Rune {
	case '+':
		s.class = Binary
	case '-', '−', '–':
		c.Rune = '−'
		s.class = Binary
	case '*':
		c.Rune = '∗'
		s.class = Binary
	case '·':
		c.Rune = '⋅'
		s.class = Binary
	case '=', '<', '>', ':':
		s.class = Relation
	case '(', '[':
		s.class = Opening
	case ')', ']', '!', '?':
		s.class = Closing
	case ',', ';':
		s.class = Punctuation
	case 'µ':
		c.Rune = 'μ'
	case '…', '⋯', '⋱', '⋮':
		return dots(c)
	default:
		if c.Rune >= utf8.RuneSelf {
			s = symbolsByRune()[c.Rune]
		}
		if s.later && p.FewSigns {
			s = symbol{}
		}
	}
	return Atom{Class: s.class, Limits: s.limits, Nucleus: Symbol{c, p.alphabet}}
}

func dots(c Char) Atom {
	if c.Rune == '⋮' {
		return Atom{Nucleus: Dots(c)}
	}
	return Atom{Class: Inner, Nucleus: Dots(c)}
}
