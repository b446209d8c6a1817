package language

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	// The kinds fill the table of phrases.
	_ "bookfig/figures/internal/kinds"
	"bookfig/figures/internal/phrase"
	"bookfig/figures/internal/spec"
)

func checkForm(t *testing.T, code string, p phrase.Phrase, form, english string) {
	t.Helper()
	for i := range 9 {
		sign := fmt.Sprintf("#%d", i+1)
		if strings.Contains(form, sign) != strings.Contains(english, sign) {
			t.Errorf("%s.yaml: %s is %q, which differs from %q in %s", code, p.Name, form, english, sign)
		}
	}
	if (form == "") != (english == "") {
		t.Errorf("%s.yaml: %s has other plural forms than the English", code, p.Name)
	}
	if code == "fr" && strings.Count(form, ":")+strings.Count(form, ";") != strings.Count(form, "\u00a0:")+strings.Count(form, "\u00a0;") {
		t.Errorf("fr.yaml: %s needs a no-break space before : and ;", p.Name)
	}
}

func TestEachTranslationHasEveryPhraseAndPlaceholder(t *testing.T) {
	for _, code := range Codes()[1:] {
		chosen, err := Choose(spec.Field[string]{Value: code}, nil)
		if err != nil {
			t.Fatal(err)
		}
		for _, p := range phrase.All() {
			wording, ok := chosen.Wordings[p.Name]
			if !ok {
				t.Errorf("%s.yaml lacks %s: %q", code, p.Name, p.English.Other)
				continue
			}
			checkForm(t, code, p, wording.Other, p.English.Other)
			checkForm(t, code, p, wording.One, p.English.One)
			delete(chosen.Wordings, p.Name)
		}
		for name := range chosen.Wordings {
			t.Errorf("%s.yaml has %s, which is no phrase", code, name)
		}
	}
}

func TestEachPhraseHasOneNameAndDescribesItsPlaceholders(t *testing.T) {
	all := phrase.All()
	for i, p := range all {
		if i > 0 && all[i-1].Name == p.Name || spec.Keyword(p.Name) != p.Name {
			t.Errorf("%s is defined twice, or is not spelt as keys are", p.Name)
		}
		used := slices.Compact(slices.Sorted(slices.Values(placeholder().FindAllString(p.English.Other, -1))))
		if len(used) != len(p.Arguments) {
			t.Errorf("%s has the placeholders %v, and describes %q", p.Name, used, p.Arguments)
		}
	}
}

func TestLettersThatAKeyExplainsAreDistinct(t *testing.T) {
	for _, code := range Codes()[1:] {
		chosen, _ := Choose(spec.Field[string]{Value: code}, nil)
		key := chosen.Wordings["coins-key-letters"].Other
		for _, sort := range []string{"unweighed", "light", "heavy", "true"} {
			letter := strings.TrimPrefix(chosen.Wordings["coins-count-"+sort].Other, "#1")
			if strings.Count(key, " "+letter+" ") != 1 {
				t.Errorf("%s: %q does not explain %s just once", code, key, letter)
			}
			key = strings.Replace(key, " "+letter+" ", " ", 1)
		}
		if chosen.Wordings["logic-true"].Other == chosen.Wordings["logic-false"].Other {
			t.Errorf("%s: true and false are alike", code)
		}
	}
}

func TestPluralFormsOfAnyLanguage(t *testing.T) {
	queens, _ := phrase.Find("board-queens")
	for forms, want := range map[string]string{
		"{one: a, ends 12..14: c, ends 2..4: b, other: c}":               "c a b b c c c c b c c",
		"{ends 11..14: c, ends 1: a, ends 2..4: b, other: c}":            "c a b b c c c a b a c",
		"{0: z, one: a, 2: t, ends 03..10: f, ends 11..99: m, other: o}": "z a t f f m m m m o m",
		"x": "x x x x x x x x x x x",
	} {
		node, err := spec.Parse("f.yaml", []byte("board-queens: "+forms))
		if err != nil {
			t.Fatal(err)
		}
		words, err := WordsType().Parse(node)
		if err != nil {
			t.Fatal(err)
		}
		chosen, _ := Choose(spec.Field[string]{Value: "pl"}, words)
		var got []string
		for _, count := range []int{0, 1, 2, 4, 5, 11, 12, 21, 22, 101, 112} {
			got = append(got, chosen.Count(queens, count))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s gives %v, not %s", forms, got, want)
		}
	}
}

func TestATildeTiesWordsOutsideMaths(t *testing.T) {
	if got := tied(`a~b \~n $c~d$ \$~e`); got != "a\u00a0b \\~n $c~d$ \\$\u00a0e" {
		t.Errorf("got %q", got)
	}
}
