package traced

import (
	"fmt"
	"strconv"

	"bookfig/figures/internal/phrase"
	"bookfig/internal/prose"
	solver "bookfig/solvers/graph"
)

// Move returns how a walk looks after so many moves.
func (g Graph) Move(walk solver.Walk, moves int) Look {
	look := g.look(AsDrawn, Idle)
	at := walk.Vertices[moves]
	mark(look.Vertices, Done, walk.Vertices[:moves]...)
	mark(look.Vertices, Current, at)
	mark(look.Edges, Done, walk.Edges[:moves]...)
	if moves == 0 {
		look.Caption = g.Language.Say(phrase.Start)
		look.Brief = "A walk is about to start at " + g.Spoken[at] + "."
		look.State = look.Brief
		return look
	}
	from := walk.Vertices[moves-1]
	mark(look.Edges, Current, walk.Edges[moves-1])
	look.Caption = g.Language.Say(moveCaption, strconv.Itoa(moves), g.Shown[from], g.Shown[at])
	if g.Shown[at] == "" {
		look.Caption = g.Language.Say(phrase.Step, strconv.Itoa(moves))
	}
	look.Change = fmt.Sprintf("Move from %s to %s.", g.Spoken[from], g.Spoken[at])
	look.Brief = fmt.Sprintf("Arrows trace a walk of %s.", prose.Count(moves, "move"))
	look.State = fmt.Sprintf("%s It runs %s.", look.Brief, g.heard(walk.Vertices[:moves+1]))
	return look
}
