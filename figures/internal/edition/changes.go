package edition

// This file is the one table of what differs between editions. docs/reference/editions.md is made from it.
//
// A row is one declaration, with a blank line on each side. Keep the rows in order of name:
//
//	var RoundArrowheads = add(Change{
//		Since:   Second,
//		Subject: "marks",
//		Help:    "Arrowheads have rounded corners.",
//	})

// AngleLabels is about where the label of an angle stands.
var AngleLabels = add(Change{
	Since:   Second,
	Subject: "marks",
	Help:    "The label of an `angle` keeps clear of both arms, and leaves the bisector if that brings it nearer to the vertex.",
})

// ArrowHops is about an arrow through three or more anchors.
var ArrowHops = add(Change{
	Since:   Second,
	Subject: "marks",
	Help:    "An `arrow` through several anchors is an arrow for each hop, and not one with corners. `hops` chooses in any edition.",
})

// BoardLanes stacks marks beside a board as they are beside an array.
var BoardLanes = add(Change{
	Since:   Second,
	Subject: "board",
	Help: "Braces along the top or bottom row stack in lanes. So do arrows and lines there that have a `side`, " +
		"and all those of a board of one row. A board with `headings` does this in every edition.",
})

// BoxesClearArrowheads is about the mark `box` round vertices.
var BoxesClearArrowheads = add(Change{
	Since:   Second,
	Subject: "graph",
	Help:    "A `box` round the vertices of a graph with arrows passes behind the arrowheads, and not through them.",
})

// BoxesClearDots is about the mark `box` round a whole drawing.
var BoxesClearDots = add(Change{
	Since:   Second,
	Subject: "marks",
	Help:    "A `box` round `figure` keeps its margin from the dots at the figure's edge, and not from their centres.",
})

// ColourPalette colours a book that is not grey.
var ColourPalette = add(Change{
	Since:   Second,
	Subject: "theme",
	Help:    "Under `colour: rgb` or `cmyk`, the `palette` is `colour` and not `grey`.",
})

// ColouredCells is about an `edit` whose style is a colour alone.
var ColouredCells = add(Change{
	Since:   Second,
	Subject: "marks",
	Help:    "A colour such as `red` fills a cell, or a board's row, column or block, as it does a vertex, and does not outline it.",
})

// ColouredParts gives the palette something to colour where edition 1 drew in fixed greys.
var ColouredParts = add(Change{
	Since:   Second,
	Subject: "cake, hanoi, trapezium, triomino",
	Help: "A cake is filled in the style `ground`. The disc that has just moved, and the triominoes of the view `step`, " +
		"have the style `new` and not `grey`. Alt text calls added pieces shaded.",
})

// Descenders is about a label above what it names.
var Descenders = add(Change{
	Since:   Second,
	Subject: "layout",
	Help:    "In type over 10 pt, a label above something stands higher, so that the tail of a y or g keeps clear of it.",
})

// EmptyAlt warns of `alt: ""`.
var EmptyAlt = add(Change{
	Since:   Second,
	Subject: "preflight",
	Help:    "An empty `alt` is warned of.",
})

// SharedFacts quotes "5" where edition 1 has "5, 5".
var SharedFacts = add(Change{
	Since:   Second,
	Subject: "text",
	Help:    "A fact that has one value in all panels is quoted once, in captions, alt text and LaTeX, and not once for each panel.",
})

// FaithfulFonts is about a book's own font files.
var FaithfulFonts = add(Change{
	Since:   Second,
	Subject: "text",
	Help: "A book's own font that has a stub of a MATH table, such as Linux Libertine or DejaVu, is kerned, has its ligatures " +
		"and supplies the letters of formulas. Curves keep their fractions of a unit, and a variable font's regular weight is 400.",
})

// EquilateralRows is about rows of vertices that are staggered.
var EquilateralRows = add(Change{
	Since:   Second,
	Subject: "graph",
	Help:    "Staggered `rows` whose edges join only nearest neighbours, along the rows and between them, make equilateral triangles.",
})

// ExactEdits is about what the mark `edit` changes.
var ExactEdits = add(Change{
	Since:   Second,
	Subject: "marks",
	Help: "An `edit` draws a frame or dot only if its style asks for ink. A text style, or `hidden`, reaches all the text " +
		"inside the part, and any style that finds nothing to change is a warning.",
})

// FittedTicks is about the numbers on a drawing's axes.
var FittedTicks = add(Change{
	Since:   Second,
	Subject: "drawing",
	Help:    "The numbers on an axis thin out before they touch, and axes of one or two units have ticks between the whole numbers.",
})

// GraphLayout is about where a graph's vertices stand, and what is drawn between and beside them.
var GraphLayout = add(Change{
	Since:   Second,
	Subject: "graph",
	Help: "The layout knows the sizes of names: acyclic digraphs stand in layers, symmetric graphs on rings, and a drawing that is " +
		"too wide is turned or has its names wrapped. Weights and names are placed together, each nearest to what it names. " +
		"States, long codes and crowded names go inside rings. " +
		"Arrowheads that meet are spread, parallel edges open to clear their labels, and vertices in one row have arcs on both sides.",
})

// HanoiColumns keeps a solution's discs thick enough to print under large type.
var HanoiColumns = add(Change{
	Since:   Second,
	Subject: "hanoi",
	Help:    "Large type does not halve the columns of a solution, which made its discs too thin.",
})

// HollowDots shows a dot that has the colour of the page.
var HollowDots = add(Change{
	Since:   Second,
	Subject: "marks",
	Help:    "A `dot` in the style `white` or `paper` has a line round it. So has a vertex or point that an `edit` gives such a style.",
})

// LearTints is about the fills of the daughters' pieces.
var LearTints = add(Change{
	Since:   Second,
	Subject: "lear",
	Help: "The pieces are tinted so that their shapes show, and Cordelia's is dark. " +
		"The views `cases` and `all` show hers wherever the teaser's answer is drawn.",
})

// LinesPauseAtRings is about a line through three or more anchors.
var LinesPauseAtRings = add(Change{
	Since:   Second,
	Subject: "marks",
	Help:    "A `line` without labels, ends or ticks stops at each ringed vertex on its way, and does not strike through the name.",
})

// ManyShapes is about how closely curves are followed in placing labels and finding a figure's size.
var ManyShapes = add(Change{
	Since:   Second,
	Subject: "layout",
	Help:    "A panel of over 400 shapes is measured more quickly, to a fifth of a point, so a label may choose another place.",
})

// NumberLines is about axes with no height.
var NumberLines = add(Change{
	Since:   Second,
	Subject: "drawing",
	Help: "A number line such as `{x: 40..50, y: 0}` keeps to its range, and is not drawn out to 0. " +
		"`axes: true` is a number line if all that is drawn lies on the x axis, and there is no grid. " +
		"A drawing with `intervals` does this in every edition.",
})

// PanelHeadings is about `--anchors`.
var PanelHeadings = add(Change{
	Since:   Second,
	Subject: "panels",
	Help:    "`--anchors` heads each panel with the words that go before its anchors, such as `panel 2`.",
})

// PanelSpacing is about the distance between the rows or columns that an author lists.
var PanelSpacing = add(Change{
	Since:   Second,
	Subject: "panels",
	Help:    "Graphs and automata in `rows` or `columns` have the same distance between those in every panel, however many each has.",
})

// QuietPieces is about the lines of a solution.
var QuietPieces = add(Change{
	Since:   Second,
	Subject: "tiling, triomino, trapezium",
	Help:    "Tinted pieces have outlines of half the weight, and no grid runs through them.",
})

// RoomToRead warns of crowding that a reader can still make out.
var RoomToRead = add(Change{
	Since:   Second,
	Subject: "preflight",
	Help:    "Labels in a line keep nearly a space apart, or are warned of. So is an arrow with under 1.5 pt of shaft.",
})

// SquareRows is about staggered rows of vertices, with edges that pass a row.
var SquareRows = add(Change{
	Since:   Second,
	Subject: "graph",
	Help:    "Staggered `rows` or `columns` whose edges are the sides of boxes and the halves of their diagonals make squares.",
})

// ThemeUnit keeps cells to the unit that a theme sets.
var ThemeUnit = add(Change{
	Since:   Second,
	Subject: "board, lear, pascal",
	Help:    "A `unit` that a theme sets is the side of every cell, unless a cell's text needs more or the page is too small.",
})

// TitleGap is about a label at the anchor `figure`.
var TitleGap = add(Change{
	Since:   Second,
	Subject: "marks",
	Help:    "A label at `figure` stands 4 pt farther off, so that it is not read with the figure's own labels.",
})

// TypedSigns is about the spacing of signs that are typed as characters.
var TypedSigns = add(Change{
	Since:   Second,
	Subject: "text",
	Help:    "The rarer signs of amssymb, such as ⊩ and ⊲, have their commands' spacing when they are typed as characters.",
})

// UnknownCommands warns of a command that text does not have.
var UnknownCommands = add(Change{
	Since:   Second,
	Subject: "text",
	Help:    "An unknown command outside maths, which is printed as it stands, gets a warning.",
})

// VisibleInduction is about the tilings that an induction makes.
var VisibleInduction = add(Change{
	Since:   Second,
	Subject: "triomino, trapezium",
	Help: "A pyramid of side 3n is n² pinwheels, and one of side 2ⁿ that lacks a corner is halved again and again. " +
		"Tints and heavy lines show a solution's levels, pinwheels or strips, and the strip of the view `step` is light.",
})

// WhiteOnTints is about labels on dark fills other than black.
var WhiteOnTints = add(Change{
	Since:   Second,
	Subject: "layout",
	Help:    "A label on a fill darker than 55% is white, and not black on a white patch, unless the profile forbids that.",
})

// WhiteOnWhite warns of labels that cannot be seen, even if they may be there to keep room.
var WhiteOnWhite = add(Change{
	Since:   Second,
	Subject: "preflight",
	Help:    "White type on a white ground is warned of, like any other type in the colour of its ground.",
})
