package main

import (
	"runtime/debug"
	"strings"
)

// version is set by the linker in a release.
var version string

// newestEdition is the latest that this program draws.
const newestEdition = "2"

func versionName() string {
	if version != "" {
		return version
	}
	info, ok := debug.ReadBuildInfo()
	if !ok {
		info = &debug.BuildInfo{}
	}
	return versionIn(info)
}

// versionIn returns what the go command knew of the source: its tag, or else its commit as `git describe` spells that.
// It knows neither for an unpacked archive or under -buildvcs=false.
func versionIn(info *debug.BuildInfo) string {
	const shortCommit = 7
	if name := info.Main.Version; name != "" && name != "(devel)" && !strings.HasPrefix(name, "v0.0.0-") {
		return name
	}
	var commit, dirty string
	for _, setting := range info.Settings {
		switch {
		case setting.Key == "vcs.revision":
			commit = setting.Value[:min(len(setting.Value), shortCommit)]
		case setting.Key == "vcs.modified" && setting.Value == "true":
			dirty = "-dirty"
		}
	}
	if commit == "" {
		return "edition " + newestEdition + " (commit unknown)"
	}
	return commit + dirty
}
