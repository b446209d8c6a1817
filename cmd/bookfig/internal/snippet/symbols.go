package snippet

import (
	"strings"
	"sync"
)

// Each list pairs commands with their characters. A character's first command is the one written for it.
const (
	letterSymbols = `alpha α beta β gamma γ delta δ epsilon ϵ varepsilon ε zeta ζ eta η theta θ vartheta ϑ iota ι
		kappa κ lambda λ mu μ nu ν xi ξ omicron ο pi π varpi ϖ rho ρ varrho ϱ sigma σ varsigma ς tau τ upsilon υ phi ϕ
		varphi φ chi χ psi ψ omega ω Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ Upsilon Υ Phi Φ Psi Ψ Omega Ω
		infty ∞ partial ∂ nabla ∇ emptyset ∅ varnothing ∅ aleph ℵ hbar ℏ ell ℓ wp ℘ Re ℜ Im ℑ top ⊤ bot ⊥ degree °
		angle ∠ triangle △ square □ blacksquare ■ checkmark ✓ clubsuit ♣ diamondsuit ♢ heartsuit ♡ spadesuit ♠
		flat ♭ natural ♮ sharp ♯ ldots … dots … cdots ⋯ vdots ⋮ ddots ⋱ # # $ $ % % & & _ _
		varkappa ϰ complement ∁ beth ℶ imath ı jmath ȷ prime ′ measuredangle ∡ Box □ blacktriangle ▲ lozenge ◊ Diamond ◊
		bigstar ★ backslash \ dotsc … dotsb ⋯`
	operatorSymbols = `forall ∀ exists ∃ neg ¬ lnot ¬ pm ± mp ∓ times × div ÷ cdot ⋅ cdot · ast ∗ star ⋆ circ ∘ bullet ∙
		diamond ⋄ cap ∩ cup ∪ uplus ⊎ sqcap ⊓ sqcup ⊔ vee ∨ lor ∨ wedge ∧ land ∧ setminus ∖ wr ≀ oplus ⊕ ominus ⊖
		otimes ⊗ oslash ⊘ odot ⊙ dagger † ddagger ‡ le ≤ leq ≤ ge ≥ geq ≥ leqslant ⩽ geqslant ⩾ ne ≠ neq ≠ lt < gt >
		ll ≪ gg ≫ equiv ≡ sim ∼ simeq ≃ approx ≈ cong ≅ asymp ≍ doteq ≐ propto ∝ prec ≺ succ ≻ preceq ⪯ succeq ⪰ in ∈
		notin ∉ ni ∋ subset ⊂ supset ⊃ subseteq ⊆ supseteq ⊇ subsetneq ⊊ sqsubseteq ⊑ sqsupseteq ⊒ mid ∣ nmid ∤
		parallel ∥ perp ⟂ vdash ⊢ dashv ⊣ models ⊨ therefore ∴ to → rightarrow → gets ← leftarrow ← leftrightarrow ↔
		Rightarrow ⇒ Leftarrow ⇐ Leftrightarrow ⇔ longrightarrow ⟶ longleftarrow ⟵ Longrightarrow ⟹ implies ⟹
		Longleftarrow ⟸ iff ⟺ mapsto ↦ hookrightarrow ↪ uparrow ↑ downarrow ↓ nearrow ↗ searrow ↘ swarrow ↙ nwarrow ↖
		sum ∑ prod ∏ bigcup ⋃ bigcap ⋂ int ∫ oint ∮ surd √ colon : bmod mod
		nexists ∄ veebar ⊻ smallsetminus ∖ amalg ⨿ boxplus ⊞ boxtimes ⊠ ltimes ⋉ rtimes ⋊ bigtriangleup △ bigtriangledown ▽
		triangleleft ◁ triangleright ▷ bigcirc ◯ nless ≮ ngtr ≯ nleq ≰ ngeq ≱ lesssim ≲ gtrsim ≳ nsim ≁ ncong ≇ triangleq ≜
		coloneqq ≔ supsetneq ⊋ nsubseteq ⊈ nsupseteq ⊉ trianglelefteq ⊴ nparallel ∦ bowtie ⋈ smile ⌣ frown ⌢ because ∵
		longleftrightarrow ⟷ Longleftrightarrow ⟺ impliedby ⟸ longmapsto ⟼ hookleftarrow ↩ twoheadrightarrow ↠
		rightsquigarrow ⇝ leadsto ⇝ nrightarrow ↛ nRightarrow ⇏ rightleftharpoons ⇌ rightleftarrows ⇄ circlearrowleft ↺
		circlearrowright ↻ curvearrowleft ↶ curvearrowright ↷ updownarrow ↕ Uparrow ⇑ Downarrow ⇓ Updownarrow ⇕
		coprod ∐ bigsqcup ⨆ biguplus ⨄ bigvee ⋁ bigwedge ⋀ bigoplus ⨁ bigotimes ⨂ bigodot ⨀ iint ∬ iiint ∭`
	bracketSymbols = `{ { } } lbrace { rbrace } langle ⟨ rangle ⟩ lfloor ⌊ rfloor ⌋ lceil ⌈ rceil ⌉ vert | lvert | rvert | Vert ‖ | ‖
		lVert ‖ rVert ‖ lbrack [ rbrack ] llbracket ⟦ rrbracket ⟧`

	superscripts = "⁰0¹1²2³3⁴4⁵5⁶6⁷7⁸8⁹9⁺+⁻-⁼=⁽(⁾)ᵃaᵇbᶜcᵈdᵉeᶠfᵍgʰhⁱiʲjᵏkˡlᵐmⁿnᵒoᵖpʳrˢsᵗtᵘuᵛvʷwˣxʸyᶻzᵀT"
	subscripts   = "₀0₁1₂2₃3₄4₅5₆6₇7₈8₉9₊+₋-₌=₍(₎)ₐaₑeₕhᵢiⱼjₖkₗlₘmₙnₒoₚpᵣrₛsₜtᵤuᵥvₓx"
	blackboard   = "ℕNℤZℚQℝRℂC"
)

type symbolClass uint8

const (
	letter symbolClass = iota
	operator
	bracket
)

type symbol struct {
	command, character string
	class              symbolClass
}

// symbols finds a symbol by its command, with the backslash, or by its character.
var symbols = sync.OnceValue(func() map[string]symbol {
	index := map[string]symbol{}
	for class, list := range []string{letter: letterSymbols, operator: operatorSymbols, bracket: bracketSymbols} {
		for words := strings.Fields(list); len(words) > 0; words = words[2:] {
			s := symbol{`\` + words[0], words[1], symbolClass(class)}
			index[s.command] = s
			if _, taken := index[s.character]; !taken {
				index[s.character] = s
			}
		}
	}
	return index
})

// partner returns the plain character that follows a special one in a list of pairs, or "".
func partner(pairs, character string) string {
	if _, after, found := strings.Cut(pairs, character); found && len(character) > 1 {
		return after[:1]
	}
	return ""
}

// asCommands splits maths into tokens, with the symbols and scripts that were typed directly spelt as in TeX.
func asCommands(source string) []string {
	var all []string
	script := ""
	for _, token := range tokens(source) {
		raised := partner(superscripts, token)
		lowered := partner(subscripts, token)
		mark := strings.Repeat("^", len(raised)) + strings.Repeat("_", len(lowered))
		s, known := symbols()[token]
		switch {
		case mark != "" && mark == script:
			all = append(all[:len(all)-1], raised+lowered, "}")
		case mark != "":
			all = append(all, mark, "{", raised+lowered, "}")
		case partner(blackboard, token) != "":
			all = append(all, "{", `\mathbb`, "{", partner(blackboard, token), "}", "}")
		case token == "−", token == "–":
			all = append(all, "-")
		case token == "′":
			all = append(all, "'")
		case token == "%", token == "#", known && token[0] > '~':
			all = append(all, s.command)
		default:
			all = append(all, token)
		}
		script = mark
	}
	return all
}
