package main

import (
	"runtime/debug"
	"testing"
)

func TestVersionOfAnInstall(t *testing.T) {
	for _, c := range []struct{ module, commit, modified, want string }{
		{"v1.2.0", "0123456789abcdef", "false", "v1.2.0"},
		{"(devel)", "0123456789abcdef", "false", "0123456"},
		{"v0.0.0-20260101000000-0123456789ab+dirty", "0123456789abcdef", "true", "0123456-dirty"},
		{"(devel)", "", "", "edition " + newestEdition + " (commit unknown)"},
	} {
		settings := []debug.BuildSetting{{Key: "vcs.revision", Value: c.commit}, {Key: "vcs.modified", Value: c.modified}}
		if got := versionIn(&debug.BuildInfo{Main: debug.Module{Version: c.module}, Settings: settings}); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}
