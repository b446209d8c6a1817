package lear

import (
	"fmt"
	"strconv"
	"strings"

	"bookfig/internal/prose"
	solver "bookfig/solvers/lear"
)

// conditions says what the keys that set the clues aside ask for.
func (l *figure) conditions() string {
	var parts []string
	if l.king.Given {
		parts = append(parts, fmt.Sprint("the king on square ", l.king.Value))
	}
	if l.daughters.Given {
		parts = append(parts, fmt.Sprint(l.daughters.Value, " daughters"))
	}
	if l.cordelia.Given {
		parts = append(parts, "Cordelia on "+squareList(l.share, ", "))
	}
	return prose.List(parts, "and")
}

func (l *figure) noUniqueAnswer(teaser solver.Teaser) error {
	const mostListed = 12
	var shares []solver.Share
	kings := map[solver.Share][]string{}
	for _, c := range teaser.Candidates {
		if kings[c.Cordelia] == nil {
			shares = append(shares, c.Cordelia)
		}
		kings[c.Cordelia] = append(kings[c.Cordelia], strconv.Itoa(c.King))
	}
	var left []string
	for _, share := range shares[:min(len(shares), mostListed)] {
		sum := squareList(share, " + ")
		left = append(left, fmt.Sprintf("%s = %d (king %s)", sum, share.Total(), prose.List(kings[share], "or")))
	}
	if more := len(shares) - mostListed; more > 0 {
		left = append(left, fmt.Sprint("and ", more, " more"))
	}
	answers := prose.Count(len(teaser.Answers), "answer")
	why := fmt.Sprintf("the last clue leaves %s among these pieces: %s", answers, strings.Join(left, "; "))
	if len(teaser.Classes) == 0 {
		why = "no class of king's square allows just one number of daughters"
	} else if len(left) == 0 {
		why = "where the king's square settles the number of daughters, no piece's total is a perfect square"
	}
	at := l.size.Pos
	if l.mirror.Given {
		at = l.mirror.Pos
	}
	return at.Errorf("the teaser has no unique answer: %s", why).
		Hintf("choose a division with `king`, `daughters` or `cordelia`, or use `view: cases`")
}

func squareList(share solver.Share, separator string) string {
	var words []string
	for _, square := range share.Squares() {
		words = append(words, strconv.Itoa(square))
	}
	return strings.Join(words, separator)
}
