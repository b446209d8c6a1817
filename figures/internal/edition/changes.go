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
