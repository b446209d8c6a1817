// Package spoken helps to word alt text, which is heard and not seen.
package spoken

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"bookfig/internal/prose"
)

// FirstThatFits returns the first text that is short enough for alt text, or else the last.
func FirstThatFits(texts ...string) (alt string) {
	const mostWords = 100
	for _, text := range texts {
		words := strings.Fields(text)
		alt = strings.Join(words, " ")
		if len(words) <= mostWords {
			break
		}
	}
	return alt
}

// AltAndDescription returns the full text as alt text if it fits. Otherwise it is the description, and a briefer text the alt.
func AltAndDescription(full string, briefer ...string) (alt, description string) {
	full = FirstThatFits(full)
	alt = FirstThatFits(append([]string{full}, briefer...)...)
	if alt == full {
		return alt, ""
	}
	return alt, full
}

// FirstFew lists the first few of some names.
func FirstFew(names []string) string {
	const most = 12
	if len(names) > most {
		names = append(slices.Clone(names[:most-1]), fmt.Sprint(len(names)-most+1, " more"))
	}
	return prose.List(names, "and")
}

var withoutTeX = strings.NewReplacer("$", "", `\{`, "{", `\}`, "}", `\emptyset`, "the empty set", `\`, "", "_", "")

// Text returns a name or label without its TeX.
func Text(text string) string { return withoutTeX.Replace(text) }

// SentenceIfAny returns a sentence and a space, or nothing if rest is empty.
func SentenceIfAny(start, rest string) string {
	if rest == "" {
		return ""
	}
	return start + " " + rest + ". "
}

// Number rounds to four digits.
func Number(x float64) string {
	const digits = 4
	// Between these sizes a whole number is easier to hear than a power of ten.
	const leastWhole, mostWhole = 1000, 1e15
	if math.Abs(x) >= leastWhole && math.Abs(x) < mostWhole {
		return strconv.FormatFloat(x, 'f', 0, 64)
	}
	return strconv.FormatFloat(x, 'g', digits, 64)
}

// MaxCells is the most that a listener could follow.
const MaxCells = 200

// Rectangle returns "An 8 by 8 board".
func Rectangle(rows, cols int) string {
	article := "A"
	digits := strconv.Itoa(rows)
	elevenOrEighteen := len(digits)%3 == 2 && (digits[:2] == "11" || digits[:2] == "18")
	if digits[0] == '8' || elevenOrEighteen {
		article = "An"
	}
	return fmt.Sprintf("%s %d by %d board", article, rows, cols)
}

// MaxCuts is how many lines or points a listener could keep in mind.
const MaxCuts = 12
