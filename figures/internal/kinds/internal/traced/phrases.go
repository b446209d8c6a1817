package traced

import "bookfig/figures/internal/phrase"

// The captions of steps.
var (
	visitCaption     = phrase.Define("graph-visit", "#1. Visit #2", "step", "vertex")
	settleCaption    = phrase.Define("graph-settle", "#1. Settle #2", "step", "vertex")
	passCaption      = phrase.Define("graph-pass", "Pass #1", "step")
	stillCaption     = phrase.Define("graph-last-pass", "Pass #1: no change", "step")
	addCaption       = phrase.Define("graph-add", "#1. Add #2", "step", "vertex")
	takeCaption      = phrase.Define("graph-take", "#1. Take #2", "step", "edge")
	skipCaption      = phrase.Define("graph-skip", "#1. Pass over #2", "step", "edge")
	removeCaption    = phrase.Define("graph-remove", "#1. Remove #2", "step", "vertex")
	sendCaption      = phrase.Define("graph-send", "#1. Send #2 along #3", "step", "amount", "path")
	componentCaption = phrase.Define("graph-component", "Component #1", "step")
	moveCaption      = phrase.Define("graph-move", "#1. #2 to #3", "step", "vertex left", "vertex reached")
	insertCaption    = phrase.Define("graph-insert", "Insert #1", "key")
	mergeCaption     = phrase.Define("graph-merge", "#1. Merge #2 and #3", "step", "one tree", "the other")
)

// What stands under the graph.
var (
	weightTally = phrase.Define("graph-weight-so-far", "Weight #1", "weight")
	flowTally   = phrase.Define("graph-flow-so-far", "Flow #1", "flow")
	cutTally    = phrase.Define("graph-flow-and-cut", "Flow #1 = least cut", "flow")
)

// Headings and entries of tables. The first three also title a row of boxes.
var (
	queueWord     = phrase.Define("graph-heading-queue", "Queue")
	stackWord     = phrase.Define("graph-heading-stack", "Stack")
	orderWord     = phrase.Define("graph-heading-order", "Order")
	stepWord      = phrase.Define("graph-heading-step", "Step")
	passWord      = phrase.Define("graph-heading-pass", "Pass")
	visitedWord   = phrase.Define("graph-heading-visited", "Visited")
	settledWord   = phrase.Define("graph-heading-settled", "Settled")
	removedWord   = phrase.Define("graph-heading-removed", "Removed")
	vertexWord    = phrase.Define("graph-heading-vertex", "Vertex")
	verticesWord  = phrase.Define("graph-heading-vertices", "Vertices")
	componentWord = phrase.Define("graph-heading-component", "Component")
	edgeWord      = phrase.Define("graph-heading-edge", "Edge")
	weightWord    = phrase.Define("graph-heading-weight", "Weight")
	totalWord     = phrase.Define("graph-heading-total", "Total")
	takenWord     = phrase.Define("graph-heading-taken", "Taken")
	yesWord       = phrase.Define("graph-yes", "yes")
	noWord        = phrase.Define("graph-no", "no")
	pathWord      = phrase.Define("graph-heading-path", "Path")
	sentWord      = phrase.Define("graph-heading-sent", "Sent")
	flowWord      = phrase.Define("graph-heading-flow", "Flow")
	cutEntry      = phrase.Define("graph-least-cut", "Least cut: #1", "edges")
	// viaEntry is a distance, and the vertex before on the way that gives it.
	viaEntry = phrase.Define("graph-distance-via", "#1 (#2)", "distance", "vertex before")
)
