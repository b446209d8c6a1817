package figures

import "bookfig/figures/internal/phrase"

// Controls names what a page needs to turn a Sequence's frames, in plain text and in the figure's language.
type Controls struct {
	// Language is that language's code, such as "en".
	Language                            string
	Play, Pause, Previous, Next, Slider string
	// Position says which frame is shown: #1 stands for its number, and #2 for how many there are.
	Position string
}

// english is the language of generated alt text.
const english = "en"

func (f *Figure) controls() Controls {
	language := f.theme.Language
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
