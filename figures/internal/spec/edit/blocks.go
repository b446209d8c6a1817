package edit

import (
	"strings"

	"bookfig/internal/lazy"
)

// These find the | or > that opens a block of text, and one whose + keeps the blank lines after it.
var (
	blockHeader   = lazy.Regexp(`(?m)\s[|>][-+1-9]{0,2}([ \t]+#.*|[ \t]*)$`)
	keepingHeader = lazy.Regexp(`(?m)\s[|>][1-9]?\+[1-9]?([ \t]+#.*|[ \t]*)$`)
)

func holdsBlock(entry string) bool { return blockHeader().MatchString(entry) }

// canBeFollowed reports whether a new line straight after an entry leaves its value as it is. A block
// at the very end of a file would gain a line end, and one with + would lose its blank lines.
func canBeFollowed(text string, entry span) bool {
	source := text[entry.from:entry.to]
	if entry.to == len(text) {
		return !holdsBlock(source)
	}
	return !keepingHeader().MatchString(source)
}

// afterBlankLines returns the start of the first line after an offset's that holds anything, or the end of the text.
func afterBlankLines(text string, offset int) int {
	next := len(text) - len(strings.TrimLeft(text[offset:], " \t\n"))
	if next == len(text) {
		return next
	}
	return strings.LastIndexByte(text[:next], '\n') + 1
}
