package graph

import (
	"fmt"
	"strconv"

	"bookfig/internal/prose"
)

// list names some vertices as a sentence does.
func (g Graph) list(vertices []int) string {
	const most = 8
	var names []string
	for _, v := range vertices[:min(len(vertices), most)] {
		names = append(names, g.Names[v])
	}
	if len(vertices) > most {
		names[most-1] = fmt.Sprint(len(vertices)-most+1, " others")
	}
	return prose.List(names, "and")
}

// spelt writes a small number as a word.
func spelt(n int) string {
	words := [...]string{"none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}
	if n < len(words) {
		return words[n]
	}
	return strconv.Itoa(n)
}
