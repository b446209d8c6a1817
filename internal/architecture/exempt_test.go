package architecture_test

// givesNoAnswer lists what a kind may use of a solver outside kind.Checked
// because it only poses a problem, or reads an answer that has been checked.
var givesNoAnswer = []string{
	"arrangement.Arrangement.Locate",
	"chords.EqualAngles",

	"tiling.Aztec", "tiling.Hexagon", "tiling.Pyramid", "tiling.Rectangle", "tiling.Puzzle.Validate",
	"tiling.Trapeziums.Puzzle", "tiling.Trapeziums.Steps", "tiling.Triominoes.Puzzle", "tiling.Triominoes.Steps",

	"coins.Node.Weighings",
	"matchsticks.Game.Legal", "matchsticks.Table.Best", "matchsticks.Table.Winning",

	"graph.Graph.Neighbours",

	"knight.Tour.Closed",
}

// checkedOnlyByTests lists the results that have no proof quicker than finding them again.
// The manual's "What is checked" must name each of them.
var checkedOnlyByTests = []string{
	"tiling.Puzzle.Count", "tiling.Puzzle.CountDistinct",

	"knight.Puzzle.Count", "queens.Puzzle.Count",
}
