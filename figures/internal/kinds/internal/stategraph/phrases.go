package stategraph

import "bookfig/figures/internal/phrase"

// The notes under a graph.
var (
	nearRoute   = phrase.Define("states-near-route", "Of #2 states, #1 on or near the route are shown.", "states shown", "all states")
	nearStart   = phrase.Define("states-near-start", "Of #2 states, #1 nearest the start are shown.", "states shown", "all states")
	onwardsOnly = phrase.Define("states-onwards-only", "Moves that lead no farther from the start are left out.")
	routeOnly   = phrase.Define("states-route-only", "Moves off the route are left out.")
	inRows      = phrase.Define("states-in-rows", "The route runs on from each row to the next.")
	noRoute     = phrase.DefinePlural("states-no-route", "No move can be made.", "None of the #1 states is the goal.")
)
