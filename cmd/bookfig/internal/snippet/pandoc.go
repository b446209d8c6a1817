package snippet

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"path"
	"slices"
	"strings"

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

// pandocCommands takes an ending for the figure's macros, its name, its path, and a choice among its facts. Pandoc has no
// \csname, so each snippet wraps the \bookfigfact that came before. It does that once, or a second \input would make a loop.
//
// Toggles choose the figure, since pandoc 2 expands both branches of any other test, which in a long book takes minutes.
// They are made where they are used, since it forgets those of a preamble.
const pandocCommands = `\providecommand\bookfigfact[2]{` + unknownFact + `}%%
\providecommand\bookfigpicture[2][]{\bookfigfact{#2}{=picture}}%%
\providecommand\bookfigplural[4]{{\def\bookfigone{#3}\def\bookfigother{#4}\bookfigfact{#1}{#2` + pluralEnding + `}}}%%
\def\bookfigvalue%[1]s#1{{%[4]s}}%%
\def\bookfigfind%[1]s#1#2{\newtoggle{bookfig:%[2]s}\newtoggle{bookfig:%[3]s}\toggletrue{bookfig:#1}` +
	`\iftoggle{bookfig:%[2]s}{\bookfigvalue%[1]s{#2}}{\iftoggle{bookfig:%[3]s}{\bookfigvalue%[1]s{#2}}{\bookfigbefore%[1]s{#1}{#2}}}}%%
\providecommand\bookfigonce%[1]s{\let\bookfigbefore%[1]s\bookfigfact\let\bookfigfact\bookfigfind%[1]s}%%
\bookfigonce%[1]s
\def\bookfigonce%[1]s{}%%
`

// forPandoc returns a snippet's facts, picture and caption in the LaTeX that pandoc reads.
func forPandoc(f Figure, facts []texFact) string {
	name := identifier(f.Name)
	if strings.ContainsAny(f.Folder, unfitForTeX+"%#") {
		f.Folder = ""
	}
	place := path.Join(f.Folder, name)
	picture := pandocGraphic(f)
	values := unknownFact
	for _, fact := range append(slices.Clip(facts), texFact{"=picture", picture}) {
		// Pandoc 3 loses a command that starts a branch, unless that is a group.
		values = fmt.Sprintf(`\ifstrequal{#1}{%s}{{%s}}{{%s}}`, fact.name, fact.text, values)
	}
	return fmt.Sprintf(pandocCommands, letters(place), name, place, values) + environment("  "+picture+"\n", pandocCaption(f))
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
