package strip

import (
	"testing"

	"bookfig/figures/internal/scene"
)

func TestAcross(t *testing.T) {
	room := scene.Room{Width: 340, Height: 538, Em: 9}
	for _, c := range []struct {
		panels    int
		narrowest float64
		want      int
	}{{1, 80, 1}, {4, 80, 4}, {5, 80, 3}, {6, 20, 3}, {8, 80, 4}, {4, 150, 2}, {2, 300, 1}, {6, 900, 2}, {42, 80, 6}} {
		if got := Across(c.panels, c.narrowest, 1, room); got != c.want {
			t.Errorf("%d panels of at least %v pt: %d across, want %d", c.panels, c.narrowest, got, c.want)
		}
	}
}
