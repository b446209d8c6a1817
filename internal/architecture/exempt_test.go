package architecture_test

// givesNoAnswer lists what a kind may use of a solver outside kind.Checked
// because it only poses a problem, or reads an answer that has been checked.
var givesNoAnswer = []string{
	"arrangement.Arrangement.Locate", "arrangement.Arrangement.Split",
	"chords.EqualAngles",

	"tiling.Aztec", "tiling.Hexagon", "tiling.Pyramid", "tiling.Rectangle", "tiling.Puzzle.Validate",
	"tiling.Trapeziums.Puzzle", "tiling.Trapeziums.Steps", "tiling.Triominoes.Puzzle", "tiling.Triominoes.Steps",

	"coins.Node.Weighings",
	"powersum.Polynomial.At",
	"matchsticks.Game.Legal", "matchsticks.Table.Best", "matchsticks.Table.Winning", "nim.Move.Take",

	"knight.Tour.Closed", "latticepaths.Counts.Total",

	"lear.Kingdom.ClassOf", "lear.Share.Squares", "lear.Share.Total",
}

// checkedOnlyByTests lists the results that have no proof quicker than finding them again.
// docs/checks.md must name each of them.
var checkedOnlyByTests = []string{
	"tiling.Puzzle.Count", "tiling.Puzzle.CountDistinct",
	"tiling.Puzzle.CountAtLeast", // only to refuse a view of too many panels

	// Each division that is drawn or named is checked. That none is missing, and so what the clues leave, is not.
	"lear.Kingdom.Divisions", "lear.Kingdom.CountDistinct", "lear.Kingdom.Teaser",

	"knight.Puzzle.Count", "queens.Puzzle.Count",
}
