package matchsticks

import "bookfig/figures/internal/phrase"

var emptyPile = phrase.Define("matchsticks-empty", "no matches")

// defaultPlayers are the names unless the author gives others. Each is the subject of the phrases below.
var defaultPlayers = [...]phrase.Phrase{
	phrase.Define("matchsticks-first-player", "First player"),
	phrase.Define("matchsticks-second-player", "Second player"),
}

// The rows of a game or a strategy.
var (
	playerTakes   = phrase.Define("matchsticks-takes", "#1 takes #2", "player", "matches taken")
	playerReplies = phrase.Define("matchsticks-replies", "#1 replies with #2", "player", "matches taken")
	playerHasWon  = phrase.Define("matchsticks-has-won", "#1 has won", "player")
	matchesLeft   = phrase.DefinePlural("matchsticks-left", "#1 left", "#1 left")
)

// The result of a game.
var (
	winnerTookLast = phrase.Define("matchsticks-winner-took-last", "#1 takes the last match and wins.", "winner")
	loserTookLast  = phrase.Define("matchsticks-loser-took-last", "#1 wins. #2 took the last match.", "winner", "loser")
	winnerIsStuck  = phrase.Define("matchsticks-winner-stuck", "#1 cannot move, and so wins.", "winner")
	loserIsStuck   = phrase.Define("matchsticks-loser-stuck", "#1 wins. #2 cannot move.", "winner", "loser")
)

// The sentences of a strategy.
var (
	playerOpens        = phrase.Define("matchsticks-opens", "#1 opens by taking #2, leaving #3.", "player", "matches taken", "matches left")
	fromPiles          = phrase.Define("matchsticks-from-positions", "From #1", "positions")
	fromPilesMakeTotal = phrase.Define("matchsticks-from-positions-total", "From #1, make the total #2",
		"positions", "a move and its reply together")
)

// What stands under a step.
var (
	matchCount     = phrase.DefinePlural("matchsticks-matches", "#1 match", "#1 matches")
	takesAndLeaves = phrase.Define("matchsticks-takes-leaves", "#1 takes #2, leaving #3", "player", "matches taken", "matches left")
	takesAndWins   = phrase.Define("matchsticks-takes-wins", "#1 takes #2 and wins", "player", "matches taken")
	takesAndLoses  = phrase.Define("matchsticks-takes-loses", "#1 takes #2 and loses", "player", "matches taken")
)

// What stands beside one of several piles: its number, and its rule.
var (
	pileTitle  = phrase.Define("matchsticks-pile", "Pile #1", "pile")
	takeAny    = phrase.Define("matchsticks-rule-any", "Take any number")
	takeRange  = phrase.Define("matchsticks-rule-range", "Take #1 to #2", "least", "most")
	takeListed = phrase.Define("matchsticks-rule-list", "Take #1", "amounts")
)

// A move among several piles.
var (
	takesFromPile        = phrase.Define("matchsticks-takes-from", "#1 takes #2 from pile #3", "player", "matches taken", "pile")
	takesFromPileAndWins = phrase.Define("matchsticks-takes-from-wins", "#1 takes #2 from pile #3 and wins",
		"player", "matches taken", "pile")
	takesFromPileAndLoses = phrase.Define("matchsticks-takes-from-loses", "#1 takes #2 from pile #3 and loses",
		"player", "matches taken", "pile")
)

// Who wins with several piles.
var (
	winsByTaking   = phrase.Define("matchsticks-wins-by", "#1 wins by taking #2.", "player", "list of matchsticks-amount-from-pile")
	amountFromPile = phrase.Define("matchsticks-amount-from-pile", "#1 from pile #2", "matches taken", "pile")
	winsRegardless = phrase.Define("matchsticks-wins-regardless", "#1 wins: there is no winning first move.", "player")
	oneLoses       = phrase.Define("matchsticks-leave-one", "The last match loses, so leave a pile of 1.")
	oddSinglesLose = phrase.Define("matchsticks-leave-odd-singles", "The last match loses, so leave an odd number of piles of 1.")
)

// The headings of the tables.
var (
	sizeHeading  = phrase.Define("matchsticks-heading-matches", "Matches")
	mexHeading   = phrase.Define("matchsticks-heading-mex", "Mex")
	sumHeading   = phrase.Define("matchsticks-heading-nim-sum", "Nim-sum")
	pilesHeading = phrase.Define("matchsticks-heading-left", "Left in pile")
)
