package kind

import "bookfig/geometry"

// Places is the points that an author may move, by giving each its [x, y] under one key.
type Places struct {
	Key    string
	Points []Place
	// Complete says that the key holds nothing but Points, so that it can be written afresh from them.
	Complete bool
}

// Place is a point as it was last drawn, in steps. Part is its anchor, and Name what the key calls it.
type Place struct {
	Part, Name string
	At         geometry.Vec
}
