package powersum

import "bookfig/figures/internal/phrase"

// itFollows stands beside an equation. #1 is what the equation gives, such as a₁ = 1/6.
var itFollows = phrase.Define("powersum-so", "so #1")
