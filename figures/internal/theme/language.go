package theme

import (
	"errors"

	"bookfig/figures/internal/language"
	"bookfig/figures/internal/phrase"
	"bookfig/figures/internal/spec"
)

// languageOf returns the topmost language with the layers' words. Words that stand beside another language are for that one.
func languageOf(layers []layer) (phrase.Language, []language.Entry, error) {
	var code spec.Field[string]
	for _, l := range layers {
		if l.language.Given {
			code = l.language
		}
	}
	var words []language.Entry
	for _, l := range layers {
		if !l.language.Given || l.language.Value == code.Value {
			words = append(words, l.words...)
		}
	}
	chosen, err := language.Choose(code, words)
	return chosen, words, err
}

// checkWords finds faults of TeX where they are typed, since a drawn phrase no longer knows its place.
func (t *Theme) checkWords(words []language.Entry) error {
	anyFact := func(string) (string, bool, error) { return "0", false, nil }
	var faults []error
	for _, entry := range words {
		for _, text := range entry.Texts {
			if _, err := t.Setter.Plain(text.Value, anyFact); err != nil {
				faults = append(faults, placeTypeset(err, text))
			}
		}
	}
	return errors.Join(faults...)
}
