package matchsticks

import "bookfig/figures/internal/phrase"

var emptyPile = phrase.Define("matchsticks-empty", "no matches")

// defaultPlayers are the names unless the author gives others. Each is the subject of the phrases below.
var defaultPlayers = [...]phrase.Phrase{
	phrase.Define("matchsticks-first-player", "First player"),
	phrase.Define("matchsticks-second-player", "Second player"),
}

// The rows of a game or a strategy. #1 is a player and #2 a number of matches, except in matchesLeft.
var (
	playerTakes   = phrase.Define("matchsticks-takes", "#1 takes #2")
	playerReplies = phrase.Define("matchsticks-replies", "#1 replies with #2")
	playerHasWon  = phrase.Define("matchsticks-has-won", "#1 has won")
	matchesLeft   = phrase.DefinePlural("matchsticks-left", "#1 left", "#1 left")
)

// The result of a game. #1 is the winner and #2 the loser.
var (
	winnerTookLast = phrase.Define("matchsticks-winner-took-last", "#1 takes the last match and wins.")
	loserTookLast  = phrase.Define("matchsticks-loser-took-last", "#1 wins. #2 took the last match.")
	winnerIsStuck  = phrase.Define("matchsticks-winner-stuck", "#1 cannot move, and so wins.")
	loserIsStuck   = phrase.Define("matchsticks-loser-stuck", "#1 wins. #2 cannot move.")
)

// The sentences of a strategy.
var (
	// #1 is a player; #2 and #3 are numbers of matches.
	playerOpens = phrase.Define("matchsticks-opens", "#1 opens by taking #2, leaving #3.")
	// #1 is a list of positions, and #2 what a move and its reply take together.
	fromPiles          = phrase.Define("matchsticks-from", "From #1")
	fromPilesMakeTotal = phrase.Define("matchsticks-from-make-total", "From #1, make the total #2")
)

// What stands under a step. After the start #1 is a player, #2 the matches taken and #3 those left.
var (
	matchCount     = phrase.DefinePlural("matchsticks-matches", "#1 match", "#1 matches")
	takesAndLeaves = phrase.Define("matchsticks-takes-leaves", "#1 takes #2, leaving #3")
	takesAndWins   = phrase.Define("matchsticks-takes-wins", "#1 takes #2 and wins")
	takesAndLoses  = phrase.Define("matchsticks-takes-loses", "#1 takes #2 and loses")
)

// What stands beside one of several piles: its number, and its rule.
var (
	pileTitle  = phrase.Define("matchsticks-pile", "Pile #1")
	takeAny    = phrase.Define("matchsticks-rule-any", "Take any number")
	takeRange  = phrase.Define("matchsticks-rule-range", "Take #1 to #2")
	takeListed = phrase.Define("matchsticks-rule-list", "Take #1")
)

// A move among several piles. #1 is a player, #2 the matches taken and #3 the pile.
var (
	takesFromPile         = phrase.Define("matchsticks-takes-from", "#1 takes #2 from pile #3")
	takesFromPileAndWins  = phrase.Define("matchsticks-takes-from-wins", "#1 takes #2 from pile #3 and wins")
	takesFromPileAndLoses = phrase.Define("matchsticks-takes-from-loses", "#1 takes #2 from pile #3 and loses")
)

// Who wins with several piles.
var (
	// #1 is a player, and #2 a list of amountFromPile.
	winsByTaking   = phrase.Define("matchsticks-wins-by", "#1 wins by taking #2.")
	amountFromPile = phrase.Define("matchsticks-amount-from", "#1 from pile #2")
	winsRegardless = phrase.Define("matchsticks-wins-regardless", "#1 wins: there is no winning first move.")
	oneLoses       = phrase.Define("matchsticks-one-loses", "The last match loses, so leave a pile of 1.")
	oddSinglesLose = phrase.Define("matchsticks-odd-singles", "The last match loses, so leave an odd number of piles of 1.")
)

// The headings of the tables.
var (
	sizeHeading  = phrase.Define("matchsticks-heading-matches", "Matches")
	mexHeading   = phrase.Define("matchsticks-heading-mex", "Mex")
	sumHeading   = phrase.Define("matchsticks-heading-sum", "Nim-sum")
	pilesHeading = phrase.Define("matchsticks-heading-pile", "Left in pile")
)
