package language

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/phrase"
	"bookfig/figures/internal/spec"
	"bookfig/internal/lazy"
	"bookfig/internal/prose"
)

const (
	maxForms  = 32
	maxFaults = 20
)

// Entry is one phrase as a theme or a translation words it.
type Entry struct {
	Name    string
	Wording phrase.Wording
	// Texts are all its forms as they were typed.
	Texts []diag.Text
}

// WordsType reads phrases by name, each a text or plural forms.
func WordsType() spec.Type[[]Entry] {
	const doc = "phrases' names, each with its text or plural forms"
	text := spec.Text().Schema
	each := spec.Schema{AnyOf: []spec.Schema{text, {Type: []string{"object"}, Others: &text}}}
	schema := spec.Schema{Type: []string{"object"}, Others: &each}
	return spec.Type[[]Entry]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) ([]Entry, error) {
		if n.Form != spec.Map {
			return nil, n.Expected(doc).Hintf("write it like `words: {steps-start: Begin}`; a file of words is a theme, for `extends`")
		}
		var entries []Entry
		var faults []error
		for _, e := range n.Entries {
			entry, err := readPhrase(e)
			entries = append(entries, entry)
			if err != nil {
				faults = append(faults, err)
			}
			if len(faults) == maxFaults {
				break
			}
		}
		return entries, errors.Join(append(faults, n.Repeats())...)
	}}
}

// readPhrase reads an entry and holds it to the table.
func readPhrase(e spec.Entry) (Entry, error) {
	p, known := phrase.Find(e.Key())
	if !known {
		return Entry{}, unknownPhrase(e)
	}
	if e.Value.Form == spec.Map && !p.IsCounted() {
		return Entry{}, e.Value.Pos.Errorf("the phrase %s has no count, and so no plural forms", p.Name).
			Hintf("give it one text, in quotes, like '%s'", p.English.Other)
	}
	entry, err := readWording(e)
	faults := []error{err}
	for _, text := range entry.Texts {
		faults = append(faults, checkPlaceholders(p, text))
	}
	return entry, errors.Join(faults...)
}

// unknownPhrase suggests the phrases that have the name as a word of their English, or else the nearest name, or else its kind's.
func unknownPhrase(e spec.Entry) error {
	const mostSuggested = 12
	var names, byEnglish, ofKind []string
	kind, _, _ := strings.Cut(e.Key(), "-")
	for _, p := range phrase.All() {
		names = append(names, p.Name)
		if strings.Contains(" "+strings.ToLower(p.English.Other)+" ", " "+strings.ToLower(e.Name)+" ") {
			byEnglish = append(byEnglish, p.Name)
		}
		if strings.HasPrefix(p.Name, kind+"-") {
			ofKind = append(ofKind, p.Name)
		}
	}
	err := e.Pos.Unknown("phrase", e.Name, names)
	switch {
	case len(byEnglish) > 0:
		return err.Hintf("a phrase goes by its name: try %s", prose.List(byEnglish[:min(len(byEnglish), mostSuggested)], "or"))
	case diag.Nearest(e.Name, names) != "":
		return err
	case len(ofKind) > 0:
		return e.Pos.Unknown("phrase", e.Name, ofKind)
	}
	return err.Hintf("a name is a kind's and then the phrase's own, like hanoi-move; the manual's reference/phrases.md lists them")
}

// placeholder matches ours, and those of other programs: %d, {0}, {{count}}. A group after a command or script is TeX.
var placeholder = lazy.Regexp(`#[0-9]*|%[ds]\b|(?:^| )\{+(?:[0-9]|n|count)\}+`)

func checkPlaceholders(p phrase.Phrase, text diag.Text) error {
	var known, meanings []string
	for i, argument := range p.Arguments {
		known = append(known, fmt.Sprintf("#%d", i+1))
		meanings = append(meanings, fmt.Sprintf("#%d (%s)", i+1, argument))
	}
	for _, span := range placeholder().FindAllStringIndex(text.Value, -1) {
		found := strings.TrimSpace(text.Value[span[0]:span[1]])
		start := span[1] - len(found)
		if slices.Contains(known, found) || phrase.IsEscaped(text.Value[:start]) {
			continue
		}
		has := "none"
		if len(meanings) > 0 {
			has = prose.List(meanings, "and")
		}
		return text.At(start).Errorf("the phrase %s has no placeholder %s", p.Name, found).
			Hintf(`it has %s; write \# for the sign itself`, has)
	}
	return nil
}

func readText(n *spec.Node) (diag.Text, error) {
	if n.Form == spec.Null {
		return diag.Text{}, n.Expected("text").Hintf("put it in single quotes, or YAML takes # for the start of a comment")
	}
	return spec.Text().Parse(n)
}

// tied makes each ~ outside maths a no-break space, since a file's own are read as ordinary spaces.
func tied(text string) string {
	var b strings.Builder
	inMaths := false
	for at, r := range text {
		switch {
		case r == '$' && !phrase.IsEscaped(text[:at]):
			inMaths = !inMaths
		case r == '~' && !inMaths && !phrase.IsEscaped(text[:at]):
			r = '\u00a0'
		}
		b.WriteRune(r)
	}
	return b.String()
}

func readWording(e spec.Entry) (Entry, error) {
	entry := Entry{Name: e.Key()}
	if e.Value.Form != spec.Map {
		text, err := readText(e.Value)
		entry.Wording.Other = tied(text.Value)
		entry.Texts = []diag.Text{text}
		return entry, err
	}
	if len(e.Value.Entries) > maxForms {
		return entry, e.Value.Pos.Errorf("too many plural forms: the limit is %d", maxForms).Hintf(formsHint)
	}
	faults := []error{e.Value.Repeats()}
	for _, form := range e.Value.Entries {
		faults = append(faults, entry.addForm(form))
	}
	err := errors.Join(faults...)
	if err == nil && e.Value.Get("other") == nil {
		err = e.Value.Pos.Errorf("the phrase %s has no form `other`", entry.Name).Hintf("add it, for the counts that no form fits")
	}
	return entry, err
}

const formsHint = "a form is for `one`, `other`, counts such as `0` or `2..4`, or last digits such as `ends 2..4`"

// counts matches the key of a special form.
var counts = lazy.Regexp(`^(ends +)?([0-9]{1,6})(?:\.\.([0-9]{1,6}))?$`)

func (entry *Entry) addForm(e spec.Entry) error {
	text, err := readText(e.Value)
	if err != nil {
		return err
	}
	entry.Texts = append(entry.Texts, text)
	switch e.Key() {
	case "one":
		entry.Wording.One = tied(text.Value)
	case "other":
		entry.Wording.Other = tied(text.Value)
	default:
		form, ok := parseCounts(e.Key())
		if !ok {
			return e.Pos.Errorf("unknown plural form %s", diag.Quote(e.Name)).Hintf(formsHint)
		}
		form.Text = tied(text.Value)
		entry.Wording.Special = append(entry.Wording.Special, form)
	}
	return nil
}

// parseCounts reads 2, 2..4 or ends 12..14. An ending has as many digits as its last number.
func parseCounts(key string) (form phrase.Form, ok bool) {
	match := counts().FindStringSubmatch(key)
	if match == nil {
		return form, false
	}
	isEnding, low, high := match[1] != "", match[2], match[3]
	if high == "" {
		high = low
	}
	// The pattern lets only short numbers through.
	form.Low, _ = strconv.Atoi(low)
	form.High, _ = strconv.Atoi(high)
	if isEnding {
		form.Modulus, _ = strconv.Atoi("1" + strings.Repeat("0", len(high)))
	}
	return form, form.Low <= form.High
}
