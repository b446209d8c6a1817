package snippet

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"path"
	"slices"
	"strings"
	"unicode"

	"bookfig/internal/lazy"
	"bookfig/internal/tex/latex"
)

// Pandoc reads too little TeX for a snippet, so each has a second, simpler half. TeX skips the opening of the
// definition and stops at \endinput. Pandoc knows no \ifdefined, so it takes the first half for a macro,
// which is then emptied, since pandoc 3 would look into it at the next snippet.
const (
	hideFromPandoc = `\ifdefined\bookfigpandoc\def\bookfigunused{\fi` + "\n"
	hideFromTeX    = "\\endinput\n}% The rest is for pandoc.\n\\def\\bookfigunused{}%\n"
)

// unknownFact is what LaTeX prints for an unknown reference, since a document cannot make pandoc stop.
const unknownFact = `\textbf{??}`

// pandocCommands takes an ending for the figure's macros, and a choice among its facts. Pandoc has no \csname, so
// each snippet wraps the \bookfigfact that came before. It does that once, or a second \input would make a loop.
const pandocCommands = `\providecommand\bookfigfact[2]{` + unknownFact + `}%%
\providecommand\bookfigpicture[2][]{\bookfigfact{#2}{=picture}}%%
\providecommand\bookfigplural[4]{{\def\bookfigone{#3}\def\bookfigother{#4}\bookfigfact{#1}{#2` + pluralEnding + `}}}%%
\def\bookfigvalue%[1]s#1{%[2]s}%%
\def\bookfigfind%[1]s#1#2{%[3]s}%%
\providecommand\bookfigonce%[1]s{\let\bookfigbefore%[1]s\bookfigfact\let\bookfigfact\bookfigfind%[1]s}%%
\bookfigonce%[1]s
\def\bookfigonce%[1]s{}%%
`

// comparisons defines the macros that compare #1 with a word. Within maths pandoc expands macros and does nothing else,
// so each takes the group after the first place where its word stands: after #1 if that is the word, or else after its own copy.
type comparisons struct {
	definitions strings.Builder
	ending      string
}

// choose returns TeX that gives one text if #1 is a word, and otherwise another.
func (c *comparisons) choose(word, same, other string) string {
	if strings.ContainsFunc(word, unicode.IsSpace) || strings.Contains(word, "!") {
		// Pandoc allows no space among the parameters, and ! ends them. A toggle serves, though only outside maths.
		return fmt.Sprintf(`{\newtoggle{bookfig:%[1]s}\toggletrue{bookfig:#1}\iftoggle{bookfig:%[1]s}{{%s}}{%s}}`, word, same, other)
	}
	command := `\bookfigis` + letters(c.ending+word)
	fmt.Fprintf(&c.definitions, "\\def%s#1(%s)#2#3!{#2}%%\n", command, word)
	// Pandoc 3 loses a command that starts a branch, unless that is a group.
	return fmt.Sprintf(`{%s(#1){{%s}}(%s){%s}!}`, command, same, word, other)
}

// forPandoc returns a snippet's facts, picture and caption in the LaTeX that pandoc reads.
func forPandoc(f Figure, facts []texFact) string {
	name := identifier(f.Name)
	if strings.ContainsAny(f.Folder, unfitForTeX+"%#") {
		f.Folder = ""
	}
	place := path.Join(f.Folder, name)
	picture := pandocGraphic(f)
	ending := letters(place)
	tests := comparisons{ending: ending}
	values := "{" + unknownFact + "}"
	for _, fact := range append(slices.Clip(facts), texFact{"=picture", picture}) {
		values = tests.choose(fact.name, fact.text, values)
	}
	find := `{\bookfigbefore` + ending + "{#1}{#2}}"
	for _, known := range slices.Compact([]string{place, name}) {
		find = tests.choose(known, `\bookfigvalue`+ending+"{#2}", find)
	}
	return tests.definitions.String() + fmt.Sprintf(pandocCommands, ending, values, find) + environment("  "+picture+"\n", pandocCaption(f))
}

// Pandoc takes a file's name for a URL. It leaves escapes in alt text as they are, so there lookalikes serve.
var (
	pandocFileName = strings.NewReplacer("%", `\%25`, "#", `\%23`)
	pandocAlt      = strings.NewReplacer("%", "％", "#", "＃", "{", "｛", "}", "｝", `\`, "＼", "^^", "^")
)

func pandocGraphic(f Figure) string {
	d := f.Picture.Drawing
	file := pandocFileName.Replace(path.Join(f.Folder, cmp.Or(f.Portable, f.Image)))
	return fmt.Sprintf(`\includegraphics[width=%.3fin,alt={%s}]{%s}`, d.Width/pointsPerInch, pandocAlt.Replace(oneLine(d.Alt)), file)
}

var texCommand = lazy.Regexp(`\\(?:[A-Za-z]+|.)`)

// pandocTeX respells the few commands that pandoc, or the packages that its LaTeX loads, would not know.
func pandocTeX(text string) string {
	spellings := map[string]string{
		`\protect`: "", `\lcm`: `\operatorname{lcm}`, `\degree`: `{{}^\circ}`, `\lt`: "<", `\gt`: ">", `\omicron`: "{o}",
		`\bm`: `\boldsymbol`, `\coloneqq`: `\mathrel{:=}`,
	}
	return texCommand().ReplaceAllStringFunc(text, func(command string) string {
		if spelling, found := spellings[command]; found {
			return spelling
		}
		return command
	})
}

func pandocCaption(f Figure) string {
	caption := trimmed(f.Picture.Caption)
	if len(caption) == 0 {
		return ""
	}
	text := pandocTeX(texSpans(new(latex.Writer), caption))
	return "  \\caption{" + text + "}\\label{fig:" + identifier(f.Name) + "}\n"
}

// letters makes a figure's path into something that can end a command's name.
func letters(place string) string {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(place))
	var spelt []byte
	for _, b := range hash.Sum(nil) {
		spelt = append(spelt, 'A'+b>>4, 'A'+b&0xf)
	}
	return string(spelt)
}
