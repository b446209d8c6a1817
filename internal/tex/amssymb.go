package tex

// laterSymbolLists hold the rest of amssymb, and LaTeX's harpoons. The first edition did not know
// their characters, and so sets them without space when they are typed.
var laterSymbolLists = []symbolList{
	{Ordinary, Beside, `blacklozenge ⧫ backprime ‵ blacktriangledown ▼ triangledown ▽ sphericalangle ∢ circledS Ⓢ
		diagup ⟋ diagdown ⟍ Finv Ⅎ Game ⅁ mho ℧ eth ð gimel ℷ daleth ℸ digamma ϝ Bbbk 𝕜 hslash ℏ yen ¥ circledR ®
		maltese ✠`},
	{Relation, Beside, `leftharpoonup ↼ leftharpoondown ↽ rightharpoonup ⇀ rightharpoondown ⇁ leftrightharpoons ⇋
		Vdash ⊩ Vvdash ⊪ vDash ⊨ twoheadleftarrow ↞ leftleftarrows ⇇ rightrightarrows ⇉ upuparrows ⇈ downdownarrows ⇊
		upharpoonright ↾ restriction ↾ downharpoonright ⇂ upharpoonleft ↿ downharpoonleft ⇃ rightarrowtail ↣
		leftarrowtail ↢ leftrightarrows ⇆ Lsh ↰ Rsh ↱ leftrightsquigarrow ↭ looparrowleft ↫ looparrowright ↬
		Rrightarrow ⇛ Lleftarrow ⇚ dashrightarrow ⇢ dasharrow ⇢ dashleftarrow ⇠ multimap ⊸
		nleftarrow ↚ nLeftarrow ⇍ nLeftrightarrow ⇎ nleftrightarrow ↮
		circeq ≗ eqcirc ≖ doteqdot ≑ Doteq ≑ risingdotseq ≓ fallingdotseq ≒ bumpeq ≏ Bumpeq ≎ backsim ∽ backsimeq ⋍
		eqsim ≂ approxeq ≊ leqq ≦ geqq ≧ lessapprox ⪅ gtrapprox ⪆ eqslantless ⪕ eqslantgtr ⪖ lessgtr ≶ gtrless ≷
		lesseqgtr ⋚ gtreqless ⋛ lesseqqgtr ⪋ gtreqqless ⪌ lll ⋘ llless ⋘ ggg ⋙ gggtr ⋙
		lneq ⪇ gneq ⪈ lneqq ≨ gneqq ≩ lvertneqq ≨ gvertneqq ≩ lnsim ⋦ gnsim ⋧ lnapprox ⪉ gnapprox ⪊
		precsim ≾ succsim ≿ precapprox ⪷ succapprox ⪸ curlyeqprec ⋞ curlyeqsucc ⋟ preccurlyeq ≼ succcurlyeq ≽
		nprec ⊀ nsucc ⊁ precnsim ⋨ succnsim ⋩ precneqq ⪵ succneqq ⪶ precnapprox ⪹ succnapprox ⪺
		sqsubset ⊏ sqsupset ⊐ Subset ⋐ Supset ⋑ subseteqq ⫅ supseteqq ⫆ subsetneqq ⫋ supsetneqq ⫌
		varsubsetneq ⊊ varsupsetneq ⊋ varsubsetneqq ⫋ varsupsetneqq ⫌
		vartriangle ▵ vartriangleright ⊳ vartriangleleft ⊲ trianglerighteq ⊵ blacktriangleright ▶ blacktriangleleft ◀
		ntriangleleft ⋪ ntriangleright ⋫ ntrianglelefteq ⋬ ntrianglerighteq ⋭ nvdash ⊬ nVdash ⊮ nvDash ⊭ nVDash ⊯
		between ≬ pitchfork ⋔ varpropto ∝ smallsmile ⌣ smallfrown ⌢ backepsilon ϶ Join ⋈`},
	{Binary, Beside, `boxdot ⊡ boxminus ⊟ centerdot ⬝ barwedge ⊼ doublebarwedge ⩞ Cup ⋓ doublecup ⋓ Cap ⋒ doublecap ⋒
		curlywedge ⋏ curlyvee ⋎ leftthreetimes ⋋ rightthreetimes ⋌ dotplus ∔ intercal ⊺ circledcirc ⊚ circledast ⊛
		circleddash ⊝ divideontimes ⋇ lessdot ⋖ gtrdot ⋗ lhd ⊲ unlhd ⊴ rhd ⊳ unrhd ⊵`},
	{Opening, Beside, `ulcorner ⌜ llcorner ⌞`},
	{Closing, Beside, `urcorner ⌝ lrcorner ⌟`},
}

// builtRelations are those of amssymb that Unicode has no character for.
var builtRelations = [...]struct {
	name                 string
	sign                 rune
	struck, short, thick bool
}{
	{name: "nleqq", sign: '≦', struck: true}, {name: "ngeqq", sign: '≧', struck: true},
	{name: "nleqslant", sign: '⩽', struck: true}, {name: "ngeqslant", sign: '⩾', struck: true},
	{name: "npreceq", sign: '⪯', struck: true}, {name: "nsucceq", sign: '⪰', struck: true},
	{name: "nsubseteqq", sign: '⫅', struck: true}, {name: "nsupseteqq", sign: '⫆', struck: true},
	{name: "shortmid", sign: '∣', short: true}, {name: "shortparallel", sign: '∥', short: true},
	{name: "nshortmid", sign: '∤', short: true}, {name: "nshortparallel", sign: '∦', short: true},
	{name: "thicksim", sign: '∼', thick: true}, {name: "thickapprox", sign: '≈', thick: true},
}

func addBuiltRelations(h map[string]handler) {
	for _, r := range builtRelations {
		h[r.name] = func(_ *parser, list List, t token) List {
			sign := Symbol{Char: Char{r.sign, t.At}}
			if r.thick {
				sign.Alphabet = BoldItalic
			}
			body := List{{Nucleus: sign}}
			switch {
			case r.struck:
				return append(list, Atom{Class: Relation, Nucleus: Decorated{Not, body, t.At}})
			case r.short:
				body = append(List{{Class: Glue, Nucleus: ScriptStyle}}, body...)
			}
			return append(list, Atom{Class: Relation, Nucleus: body})
		}
	}
}

// NeedsAmssymb reports whether a command is one of this file's that LaTeX itself lacks.
func NeedsAmssymb(name string) bool {
	for _, r := range builtRelations {
		if r.name == name {
			return true
		}
	}
	s := symbolsByName()[name]
	isPlainHarpoon := s.r == '↼' || s.r == '↽' || s.r == '⇀' || s.r == '⇁'
	return s.later && !isPlainHarpoon
}
