package snippet

import (
	"bytes"

	"bookfig/internal/lazy"
)

// How each kind of snippet starts and ends, in every release. A build replaces no file of another shape.
const (
	texOpening  = "% Made by bookfig"
	htmlOpening = `<figure class="bookfig"`
	htmlClosing = "</figure>"
)

var texClosing = lazy.Regexp(`\A\\end\{[^{}]+\}%\z`)

// IsTeX reports whether text is one LaTeX snippet, with nothing before or after it.
func IsTeX(text []byte) bool {
	text = bare(text)
	lastLine := text[bytes.LastIndexByte(text, '\n')+1:]
	startsAgain := bytes.Contains(text, []byte("\n"+texOpening))
	return bytes.HasPrefix(text, []byte(texOpening)) && !startsAgain && texClosing().Match(lastLine)
}

// IsHTML reports whether text is one HTML snippet, with nothing before or after it.
func IsHTML(text []byte) bool {
	text = bare(text)
	_, after, closed := bytes.Cut(text, []byte(htmlClosing))
	return bytes.HasPrefix(text, []byte(htmlOpening)) && closed && len(after) == 0
}

// bare drops what an editor or version control may put round a file.
func bare(text []byte) []byte { return bytes.TrimSpace(bytes.TrimPrefix(text, []byte("\ufeff"))) }
