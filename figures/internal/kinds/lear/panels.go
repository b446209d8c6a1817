package lear

import (
	"fmt"
	"slices"
	"strings"

	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/scene"
	"bookfig/internal/prose"
	solver "bookfig/solvers/lear"
)

// answerAmongPanels returns the teaser's answer if panels are to show it, and otherwise a choice with no king.
func (l *figure) answerAmongPanels() choice {
	if !l.declared.Edition.Has(edition.LearTints) || l.cluesAside() {
		return choice{}
	}
	// A teaser without one answer still has its cases, in which no piece is Cordelia's.
	answer, err := l.chosen()
	if err != nil || answer.cordelia == 0 {
		return choice{}
	}
	return answer
}

// holdsIn reports whether a division has this one's king and Cordelia's piece.
func (c choice) holdsIn(d solver.Division) bool {
	return d.King == c.King && slices.Contains(d.Shares, c.cordelia)
}

func (l *figure) panels(divisions []solver.Division, room scene.Room) (*scene.Scene, error) {
	s := &scene.Scene{}
	teased := l.answerAmongPanels()
	for _, d := range divisions {
		cordelia := l.share
		if teased.holdsIn(d) {
			cordelia = teased.cordelia
		}
		answer, err := l.checked(d, cordelia)
		if err != nil {
			return nil, err
		}
		s.Panels = append(s.Panels, l.drawDivision(answer, room))
	}
	return s, nil
}

func (l *figure) drawAll(room scene.Room) (*scene.Scene, error) {
	divisions, err := l.someAsked()
	if err != nil {
		return nil, err
	}
	s, err := l.panels(divisions, room)
	if err == nil {
		s.Alt = fmt.Sprintf("%s, in %s: each way to divide it into congruent pieces, with the king's square black.",
			l.kingdomName(), prose.Count(len(divisions), "panel"))
	}
	return s, err
}

// putAnswerAmong lets the teaser's answer stand for its own case.
func (l *figure) putAnswerAmong(cases, divisions []solver.Division) {
	teased := l.answerAmongPanels()
	isAnswer := func(d solver.Division) bool { return d.King == teased.King && slices.Equal(d.Shares, teased.Shares) }
	at := slices.IndexFunc(divisions, isAnswer)
	if at < 0 {
		return
	}
	answer := divisions[at]
	for i, d := range cases {
		if d.Shape == answer.Shape && l.kingdom.ClassOf(d.King) == l.kingdom.ClassOf(answer.King) {
			cases[i] = answer
		}
	}
}

func (l *figure) drawCases(room scene.Room) (*scene.Scene, error) {
	divisions, err := l.someAsked()
	if err != nil {
		return nil, err
	}
	var cases []solver.Division
	for _, class := range []solver.Class{solver.Corner, solver.Edge, solver.Middle} {
		seen := map[solver.Share]bool{}
		for _, d := range divisions {
			if l.kingdom.ClassOf(d.King) == class && !seen[d.Shape] {
				seen[d.Shape] = true
				cases = append(cases, d)
			}
		}
	}
	l.putAnswerAmong(cases, divisions)
	s, err := l.panels(cases, room)
	if err != nil {
		return nil, err
	}
	var captions []string
	for i, d := range cases {
		class := l.kingdom.ClassOf(d.King)
		s.Panels[i].Caption = l.declared.Language.Count(caseCaptions[class], len(d.Shares))
		captions = append(captions, fmt.Sprintf("king on %s square %d, with %d daughters", class, d.King, len(d.Shares)))
		if teased := l.answerAmongPanels(); teased.holdsIn(d) {
			captions[i] += ", where Cordelia's piece is dark"
		}
	}
	s.Alt = fmt.Sprintf("%s, in %s: one division into congruent pieces for each shape that works, "+
		"with the king's black square at a corner, on an edge or in the middle.",
		l.kingdomName(), prose.Count(len(cases), "panel"))
	s.Description = "The cases are: " + strings.Join(captions, "; ") + "."
	return s, nil
}
