//go:build unix

package main

import (
	"fmt"
	"os"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"time"
)

// replaceSection returns a page with new text between a section's two marks.
func replaceSection(page, name, text string) (string, error) {
	begin := "<!-- begin " + name + ": written by go run ./bench -->\n"
	end := "<!-- end " + name + " -->"
	before, rest, begun := strings.Cut(page, begin)
	_, after, ended := strings.Cut(rest, end)
	if !begun || !ended {
		return "", fmt.Errorf("the page needs the lines %q and %q", strings.TrimSpace(begin), end)
	}
	return before + begin + "\n" + text + "\n" + end + after, nil
}

func rewriteSection(path, name, text string) error {
	old, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	page, err := replaceSection(string(old), name, text)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return os.WriteFile(path, []byte(page), 0o666)
}

// machine describes this computer, and how busy it has been.
func machine() string {
	text := fmt.Sprintf("%d cores", runtime.NumCPU())
	if model := firstMatch("/proc/cpuinfo", `model name\s*: (.+)`); model != "" {
		text += " of " + model
	}
	if kib, err := strconv.ParseInt(firstMatch("/proc/meminfo", `MemTotal:\s*(\d+)`), 10, 64); err == nil {
		text += ", " + size(kib<<10)
	}
	text += fmt.Sprintf(", %s/%s, %s", runtime.GOOS, runtime.GOARCH, runtime.Version())
	if load := firstMatch("/proc/loadavg", `^(\S+)`); load != "" {
		text += "; load average " + load + " at the end"
	}
	return text
}

// firstMatch returns nothing on a system without the file.
func firstMatch(path, pattern string) string {
	text, _ := os.ReadFile(path)
	if found := regexp.MustCompile(pattern).FindSubmatch(text); found != nil {
		return string(found[1])
	}
	return ""
}

// table is a Markdown table.
type table struct{ lines []string }

func newTable(heads ...string) *table {
	t := &table{}
	t.add(heads...)
	t.lines = append(t.lines, strings.Repeat("|---", len(heads))+"|")
	return t
}

func (t *table) add(cells ...string) { t.lines = append(t.lines, "| "+strings.Join(cells, " | ")+" |") }

func (t *table) String() string { return strings.Join(t.lines, "\n") + "\n" }

// rounded gives two figures, or all those of a whole part.
func rounded(v float64) string {
	switch {
	case v < 0.995:
		return strconv.FormatFloat(v, 'f', 2, 64)
	case v < 9.95:
		return strconv.FormatFloat(v, 'f', 1, 64)
	}
	return strconv.FormatFloat(v, 'f', 0, 64)
}

func seconds(d time.Duration) string {
	if d < time.Second {
		return rounded(d.Seconds()*1000) + " ms"
	}
	return rounded(d.Seconds()) + " s"
}

func size(bytes int64) string {
	v := float64(bytes) / 1024
	unit := 0
	for ; v >= 1000 && unit < 2; unit++ {
		v /= 1024
	}
	return rounded(v) + " " + [...]string{"KiB", "MiB", "GiB"}[unit]
}

func times(ratio float64) string { return rounded(ratio) + "×" }
