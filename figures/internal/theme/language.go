package theme

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/language"
	"bookfig/figures/internal/phrase"
	"bookfig/figures/internal/spec"
	"bookfig/figures/internal/typeset"
	"bookfig/internal/prose"
	"bookfig/output"
)

// speech ties the phrases that a figure says to the lines of its theme, since a drawn phrase no longer knows its place.
type speech struct {
	// languagePos is where the author chose the language, if anywhere.
	languagePos diag.Pos
	// words are the author's, by the phrase's name.
	words map[string]language.Entry

	lock sync.Mutex
	said map[string]phrase.Phrase
}

func (s *speech) hear(p phrase.Phrase) {
	s.lock.Lock()
	defer s.lock.Unlock()
	s.said[p.Name] = p
}

// heard lists the phrases said so far, by name.
func (s *speech) heard() []phrase.Phrase {
	s.lock.Lock()
	defer s.lock.Unlock()
	return slices.SortedFunc(maps.Values(s.said), func(a, b phrase.Phrase) int { return strings.Compare(a.Name, b.Name) })
}

// applyLanguage takes the topmost language with the layers' words. Words that stand beside another language are for that one.
func (t *Theme) applyLanguage(layers []layer) error {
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
	var err error
	t.Language, err = language.Choose(code, words)
	if err != nil || len(words) == 0 {
		return err
	}
	t.speech = speech{languagePos: code.Pos, words: map[string]language.Entry{}, said: map[string]phrase.Phrase{}}
	for _, entry := range words {
		t.speech.words[entry.Name] = entry
	}
	t.Language.Heard = t.speech.hear
	return nil
}

// checkWords finds the faults of TeX that words would have in any figure.
func (t *Theme) checkWords() error {
	anyFact := func(string) (string, bool, error) { return "0", false, nil }
	var faults []error
	for _, name := range slices.Sorted(maps.Keys(t.speech.words)) {
		for _, text := range t.speech.words[name].Texts {
			if _, err := t.Setter.Plain(text.Value, anyFact); err != nil {
				faults = append(faults, placeTypeset(err, text))
			}
		}
	}
	return errors.Join(faults...)
}

// BlameWords moves each fault of a drawing that comes from the author's words to where those are typed.
func (t *Theme) BlameWords(faults []*diag.Error, fact func(name string) (value string, maths bool, err error)) {
	if len(faults) == 0 {
		return
	}
	places := map[string]diag.Pos{}
	for _, p := range t.speech.heard() {
		for _, text := range t.speech.words[p.Name].Texts {
			box, err := t.Setter.Set(text.Value, typeset.Options{Size: t.FontSize, Fact: fact})
			for _, found := range append(box.Strays, err) {
				var fault *typeset.Error
				if errors.As(found, &fault) {
					places[fault.Message] = text.At(fault.Offset)
				}
			}
		}
	}
	for _, fault := range faults {
		fault.Pos = places[fault.Message].Or(fault.Pos)
	}
}

// Untranslated warns of the phrases that drawings show in English, because the theme's language has no words for them.
func (t *Theme) Untranslated(drawings []*output.Drawing) []*diag.Error {
	if t.Language.Code == "" {
		return nil
	}
	letters := sync.OnceValue(func() string { return lettersOf(drawings) })
	var names, examples []string
	for _, p := range t.speech.heard() {
		_, isWorded := t.Language.Wordings[p.Name]
		// A kind may word a phrase that is not drawn, as when the author's label takes its place.
		if !isWorded && (showsWords(letters(), p.English.One) || showsWords(letters(), p.English.Other)) {
			names = append(names, p.Name)
			examples = append(examples, p.Name+": '"+p.English.Other+"'")
		}
	}
	if len(names) == 0 {
		return nil
	}
	const format = "the language %s has no words for %s, so English is drawn"
	warning := t.speech.languagePos.Errorf(format, diag.Quote(t.Language.Code), prose.List(names, "or")).
		Hintf("translate under `words`: {%s}", strings.Join(examples, ", "))
	return []*diag.Error{warning}
}

func lettersOf(drawings []*output.Drawing) string {
	var letters strings.Builder
	for _, d := range drawings {
		for _, item := range d.Items {
			for _, glyph := range item.Glyphs {
				letters.WriteString(glyph.Outline.Text)
			}
		}
	}
	return letters.String()
}

// showsWords reports whether a form has words, and all of them are among some letters.
func showsWords(letters, form string) bool {
	words := strings.FieldsFunc(form, func(r rune) bool { return !unicode.IsLetter(r) })
	return len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(letters, word) })
}
