package cake

import (
	"testing"

	"bookfig/figures/internal/kinds/internal/kindtest"
)

func TestAnglesAsTyped(t *testing.T) {
	for _, angles := range []string{"[0, 90, ..., 270]", "[0°,90°,…,270°]", `[0 deg, 90º, '$180^\circ$', 270 degrees]`} {
		kindtest.CheckFacts(t, new(figure), "angles: "+angles, "angles=0 90 180 270")
	}
	kindtest.CheckFault(t, new(figure), "angles: [0°,22,5°,90°]", `1:13: a comma splits "22,5°"`)
	kindtest.CheckFault(t, new(figure), "angles: [0, 22,5, 90]", `1:13: "22,5" looks like a number with a decimal comma`)
}
