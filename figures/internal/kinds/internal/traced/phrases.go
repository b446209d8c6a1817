package traced

import "bookfig/figures/internal/phrase"

// The captions of steps. #1 is the step's number.
var (
	visitCaption     = phrase.Define("graph-visit", "#1. Visit #2")
	settleCaption    = phrase.Define("graph-settle", "#1. Settle #2")
	passCaption      = phrase.Define("graph-pass", "Pass #1")
	stillCaption     = phrase.Define("graph-last-pass", "Pass #1: no change")
	addCaption       = phrase.Define("graph-add", "#1. Add #2")
	takeCaption      = phrase.Define("graph-take", "#1. Take #2")
	skipCaption      = phrase.Define("graph-skip", "#1. Pass over #2")
	removeCaption    = phrase.Define("graph-remove", "#1. Remove #2")
	sendCaption      = phrase.Define("graph-send", "#1. Send #2 along #3")
	componentCaption = phrase.Define("graph-component", "Component #1")
	moveCaption      = phrase.Define("graph-move", "#1. #2 to #3")
	insertCaption    = phrase.Define("graph-insert", "Insert #1")
	mergeCaption     = phrase.Define("graph-merge", "#1. Merge #2 and #3")
)

// What stands under the graph.
var (
	weightTally = phrase.Define("graph-weight-so-far", "Weight #1")
	flowTally   = phrase.Define("graph-flow-so-far", "Flow #1")
	cutTally    = phrase.Define("graph-flow-and-cut", "Flow #1 = least cut")
)

// Headings and entries of tables. The first three also title a row of boxes.
var (
	queueWord     = phrase.Define("graph-queue", "Queue")
	stackWord     = phrase.Define("graph-stack", "Stack")
	orderWord     = phrase.Define("graph-order", "Order")
	stepWord      = phrase.Define("graph-step-heading", "Step")
	passWord      = phrase.Define("graph-pass-heading", "Pass")
	visitedWord   = phrase.Define("graph-visited", "Visited")
	settledWord   = phrase.Define("graph-settled", "Settled")
	removedWord   = phrase.Define("graph-removed", "Removed")
	vertexWord    = phrase.Define("graph-vertex", "Vertex")
	verticesWord  = phrase.Define("graph-vertices", "Vertices")
	componentWord = phrase.Define("graph-component-heading", "Component")
	edgeWord      = phrase.Define("graph-edge", "Edge")
	weightWord    = phrase.Define("graph-weight", "Weight")
	totalWord     = phrase.Define("graph-total", "Total")
	takenWord     = phrase.Define("graph-taken", "Taken")
	yesWord       = phrase.Define("graph-yes", "yes")
	noWord        = phrase.Define("graph-no", "no")
	pathWord      = phrase.Define("graph-path", "Path")
	sentWord      = phrase.Define("graph-sent", "Sent")
	flowWord      = phrase.Define("graph-flow", "Flow")
	cutEntry      = phrase.Define("graph-cut", "Least cut: #1")
	// viaEntry is a distance, and the vertex before on the way that gives it.
	viaEntry = phrase.Define("graph-via", "#1 (#2)")
)
