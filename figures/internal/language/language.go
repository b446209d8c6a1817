// Package language reads a theme's keys `language` and `words`, and holds the built-in translations.
// Each of those is a file in the form that `words` takes, and is read only when a theme asks for it.
package language

import (
	"embed"
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/phrase"
	"bookfig/figures/internal/spec"
	"bookfig/internal/lazy"
	"bookfig/internal/prose"
)

const english = "en"

// Codes lists the built-in languages.
func Codes() []string { return []string{english, "de", "fr", "es"} }

//go:embed *.yaml
var files embed.FS

// tag is a language's two letters, and perhaps a script, region or encoding: de, de-CH, zh-Hans, fr_FR.UTF-8.
var tag = lazy.Regexp(`^([a-z]{2})([-_.][a-z0-9]{1,8})*$`)

// codeOf gives the code for a language's names: in English, in itself, in babel and in ISO 639-2.
func codeOf() map[string]string {
	codes := map[string]string{}
	for code, names := range map[string]string{
		english: "english british american eng",
		"de":    "german ngerman deutsch deu ger",
		"fr":    "french français francais fra fre",
		"es":    "spanish español espanol castellano spa",
	} {
		for name := range strings.FieldsSeq(names) {
			codes[name] = code
		}
	}
	return codes
}

// Type reads a language as its code. One that is not built in is left for Choose to judge.
func Type() spec.Type[string] {
	doc := prose.List(Codes(), "or") + "; with words, any two-letter code"
	schema := spec.Schema{Type: []string{"string"}, Examples: Codes()}
	return spec.Type[string]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) (string, error) {
		if n.Form != spec.Scalar {
			return "", n.Expected(prose.List(Codes(), "or"))
		}
		name := strings.ToLower(strings.TrimSpace(n.Text))
		if match := tag().FindStringSubmatch(name); match != nil {
			return match[1], nil
		}
		codes := codeOf()
		if code, known := codes[name]; known {
			return code, nil
		}
		err := unknown(n.Pos, n.Text)
		if nearest := diag.Nearest(name, slices.Sorted(maps.Keys(codes))); nearest != "" {
			return "", err.Hintf("did you mean %s?", diag.Quote(codes[nearest]))
		}
		return "", err
	}}
}

func unknown(at diag.Pos, name string) *diag.Error {
	return at.Errorf("unknown language %s", diag.Quote(name)).
		Hintf("use %s; for another, give its two-letter code, and its phrases under `words`", prose.List(Codes(), "or"))
}

// Choose lays the author's words, the lowest first, over a language. Without a code it is English.
func Choose(code spec.Field[string], words []Entry) (phrase.Language, error) {
	var chosen phrase.Language
	if code.Value != english {
		chosen.Code = code.Value
	}
	if translation, isBuiltIn := translations()[chosen.Code]; isBuiltIn {
		entries, err := translation()
		if err != nil {
			return chosen, err
		}
		words = slices.Concat(entries, words)
	}
	if chosen.Code != "" && len(words) == 0 {
		return chosen, unknown(code.Pos, chosen.Code)
	}
	chosen.Wordings = make(map[string]phrase.Wording, len(words))
	for _, entry := range words {
		chosen.Wordings[entry.Name] = entry.Wording
	}
	return chosen, nil
}

// translations holds a reader for each built-in language but English.
var translations = sync.OnceValue(func() map[string]func() ([]Entry, error) {
	readers := map[string]func() ([]Entry, error){}
	for _, code := range Codes()[1:] {
		readers[code] = sync.OnceValues(func() ([]Entry, error) { return readTranslation(code) })
	}
	return readers
})

func readTranslation(code string) ([]Entry, error) {
	source, err := files.ReadFile(code + ".yaml")
	if err != nil {
		return nil, err
	}
	root, err := spec.Parse("language "+code, source)
	if err != nil {
		return nil, err
	}
	entries := make([]Entry, len(root.Entries))
	faults := make([]error, len(root.Entries))
	for i, e := range root.Entries {
		entries[i], faults[i] = readWording(e)
	}
	return entries, errors.Join(faults...)
}
