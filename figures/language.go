package figures

import (
	"slices"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/layout"
	"bookfig/figures/internal/phrase"
	"bookfig/figures/internal/theme"
	"bookfig/output"
)

// Controls names what a page needs to turn a Sequence's frames, in plain text and in the figure's language.
type Controls struct {
	// Language is that language's code, such as "en".
	Language string
	// These name the four buttons, and the slider that chooses a frame.
	Play, Pause, Previous, Next, Slider string
	// Position says which frame is shown: #1 stands for its number, and #2 for how many there are.
	Position string
}

// english is the language of generated alt text.
const english = "en"

func (f *Figure) controls() Controls {
	language := f.theme.Language
	// The controls are not drawn.
	language.Heard = nil
	say := func(p phrase.Phrase) string {
		// The theme has checked the TeX of its words.
		text, _ := f.theme.Setter.Plain(language.Say(p), forText(f.quoted))
		return text
	}
	controls := Controls{
		Language: english, Play: say(phrase.Play), Pause: say(phrase.Pause),
		Previous: say(phrase.Previous), Next: say(phrase.Next), Slider: say(phrase.Slider), Position: say(phrase.Position),
	}
	if language.Code != "" {
		controls.Language = language.Code
	}
	return controls
}

// generatedLanguage is the mark for text that bookfig writes: English, or none if the figure is English too.
func (f *Figure) generatedLanguage() string {
	if f.theme.Language.Code == "" {
		return ""
	}
	return english
}

// themes lists those of the panels, each once.
func (f *Figure) themes() (themes []*theme.Theme) {
	for _, p := range f.panels {
		if !slices.Contains(themes, p.theme) {
			themes = append(themes, p.theme)
		}
	}
	return themes
}

// blameWords returns err with each fault that comes from a theme's `words` placed there.
func (f *Figure) blameWords(err error) error {
	faults := diag.Flatten(err)
	for _, t := range f.themes() {
		t.BlameWords(faults, forText(f.quoted))
	}
	return diag.Join(faults)
}

func (f *Figure) untranslated(pages []*layout.Result) (warnings []*diag.Error) {
	var drawings []*output.Drawing
	for _, page := range pages {
		drawings = append(drawings, page.Drawing)
	}
	for _, t := range f.themes() {
		warnings = append(warnings, t.Untranslated(drawings)...)
	}
	return warnings
}
