package acceptance

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestNoWarningsUnderAnyBuiltInProfile(t *testing.T) {
	profiles, _ := filepath.Glob("../../figures/internal/theme/profiles/*.yaml")
	if len(profiles) == 0 {
		t.Fatal("found no profiles")
	}
	themes := []string{"colour: rgb", "colour: cmyk"}
	for _, path := range profiles {
		themes = append(themes, "profile: "+strings.TrimSuffix(filepath.Base(path), ".yaml"))
	}
	for _, theme := range themes {
		t.Run(theme, func(t *testing.T) {
			for _, f := range shippedUnder(t, theme) {
				for _, warning := range f.Warnings {
					t.Errorf("%s: %v", f.name, warning)
				}
			}
		})
	}
}
