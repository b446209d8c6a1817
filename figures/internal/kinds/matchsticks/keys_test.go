package matchsticks

import (
	"strings"
	"testing"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/kindtest"
)

func TestAListUnderPileIsSentToPiles(t *testing.T) {
	_, err := kindtest.Read(new(figure), "pile: [3, 4, 5]\ntake: any")
	if faults := diag.Flatten(err); len(faults) != 1 || !strings.Contains(faults[0].Hint, "the key piles") {
		t.Errorf("got %v", err)
	}
}
