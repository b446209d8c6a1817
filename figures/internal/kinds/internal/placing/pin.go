package placing

import (
	"fmt"
	"strconv"
	"strings"

	"bookfig/figures/internal/kind"
	"bookfig/geometry"
)

// plainLetters are those of a key that YAML reads without quotes.
const plainLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

// Places returns nodes as points that the key at can move. Family is the first word of their anchors.
func Places(family string, names []string, at []geometry.Vec) kind.Places {
	places := kind.Places{Key: "at", Complete: true}
	for v, name := range names {
		places.Points = append(places.Points, kind.Place{Part: family + " " + name, Name: name, At: at[v]})
	}
	return places
}

// WriteAt returns the value of the key at, for kind.Pinned.
func WriteAt(names []string, at []geometry.Vec) string {
	var text strings.Builder
	for v, name := range names {
		fmt.Fprintf(&text, "\n  %s: %s", key(name), point(at[v]))
	}
	return text.String()
}

// WriteVia returns the value of the key via, which is empty if no edge passes a point. Name returns an edge's words.
func WriteVia(via [][]geometry.Vec, name func(edge int) []string) string {
	var text strings.Builder
	for i, points := range via {
		if len(points) == 0 {
			continue
		}
		var words, list []string
		for _, word := range name(i) {
			if strings.Contains(word, " ") {
				word = `"` + word + `"`
			}
			words = append(words, word)
		}
		for _, p := range points {
			list = append(list, point(p))
		}
		fmt.Fprintf(&text, "\n  %s: [%s]", key(words...), strings.Join(list, ", "))
	}
	return text.String()
}

// key joins words into a key of a YAML map.
func key(words ...string) string {
	name := strings.Join(words, " ")
	if strings.Trim(strings.Join(words, ""), plainLetters) != "" || strings.EqualFold(name, "null") {
		return "'" + strings.ReplaceAll(name, "'", "''") + "'"
	}
	return name
}

func point(p geometry.Vec) string {
	decimal := func(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
	return "[" + decimal(p.X) + ", " + decimal(p.Y) + "]"
}
