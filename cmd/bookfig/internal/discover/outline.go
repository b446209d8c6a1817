package discover

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"bookfig/figures"
)

// outline is a glance at a file, enough to tell a spec from a theme even if it
// has mistakes. Whatever is in doubt counts as a spec, so that its errors are shown.
type outline struct {
	path, text string
	// drawn says that it, or a file that it extends, has a kind or panels.
	drawn bool
	// keys counts the top-level keys of all those files, and themeKeys those that a theme may have.
	keys, themeKeys int
}

var themeKeys = sync.OnceValue(figures.ThemeKeys)

func isThemeKey(name string) bool {
	name = strings.Replace(name, "color", "colour", 1)
	return slices.ContainsFunc(themeKeys(), func(key figures.Key) bool { return key.Name == name })
}

// drawsFigure reports whether some top-level keys ask for a figure.
func drawsFigure(keys map[string]string) bool {
	for key := range keys {
		if key == "kind" || key == "panels" || key == "each" {
			return true
		}
	}
	return false
}

func (o outline) isTheme() bool { return !o.drawn && 2*o.themeKeys > o.keys }

func readOutline(path string) outline {
	const longestChain = 32
	o := outline{path: path, text: head(path)}
	text := o.text
	for range longestChain {
		keys := topLevel(text)
		if drawsFigure(keys) {
			o.drawn = true
			return o
		}
		base := keys["extends"]
		delete(keys, "extends")
		o.keys += len(keys)
		for key := range keys {
			if isThemeKey(key) {
				o.themeKeys++
			}
		}
		if base == "" {
			return o
		}
		if !filepath.IsAbs(base) {
			base = filepath.Join(filepath.Dir(path), base)
		}
		path = base
		text = head(base)
		if text == "" {
			break
		}
	}
	// The chain is broken or endless, so the file is in doubt.
	o.themeKeys = 0
	return o
}

// head returns the start of an ordinary file. Without its zero bytes, UTF-16 reads well enough.
func head(path string) string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	const enough = 64 << 10
	data, _ := io.ReadAll(io.LimitReader(file, enough))
	text := strings.ReplaceAll(string(data), "\x00", "")
	return strings.TrimPrefix(strings.ToValidUTF8(text, ""), "\ufeff")
}

// topLevel returns the outermost keys, in lower case, with the values that share their lines.
func topLevel(text string) map[string]string {
	var lines []string
	for line := range strings.Lines(text) {
		line, _, _ = strings.Cut(" "+line, " #")
		if strings.TrimSpace(line) != "" && strings.IndexAny(line, "%-") != 1 {
			lines = append(lines, line)
		}
	}
	indent := func(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }
	var entries []string
	if whole := strings.TrimSpace(strings.Join(lines, "")); strings.HasPrefix(whole, "{") {
		entries = flowEntries(whole)
	} else {
		for _, line := range lines {
			if indent(line) == indent(lines[0]) {
				entries = append(entries, line)
			}
		}
	}
	const padding = " \t\r\n\"'"
	keys := map[string]string{}
	for _, entry := range entries {
		if key, value, found := strings.Cut(entry, ":"); found {
			key = strings.ToLower(strings.Trim(key, padding))
			key = strings.ReplaceAll(key, "_", "-")
			keys[key] = strings.Trim(value, padding)
		}
	}
	return keys
}

func flowEntries(text string) []string {
	depth := 0
	return strings.FieldsFunc(text, func(r rune) bool {
		switch r {
		case '{', '[':
			depth++
			return depth == 1
		case '}', ']':
			depth--
			return depth == 0
		}
		return r == ',' && depth == 1
	})
}

// isMentioned reports whether another file has path as a value.
func isMentioned(path string, files []outline) bool {
	for _, o := range files {
		relative, err := filepath.Rel(filepath.Dir(o.path), path)
		if err != nil || o.path == path {
			continue
		}
		for line := range strings.Lines(o.text) {
			line, _, _ = strings.Cut(" "+line, " #")
			before, _, found := strings.Cut(line, filepath.ToSlash(relative))
			before = strings.TrimSuffix(before, "./")
			if found && strings.ContainsAny(before[max(len(before)-1, 0):], ` '"[,`) {
				return true
			}
		}
	}
	return false
}
