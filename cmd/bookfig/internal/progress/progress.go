// Package progress keeps one line of a terminal up to date while specs are worked on.
package progress

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/term"
)

const (
	// tick is also the wait before anything is shown, so that a quick run shows nothing.
	tick = 100 * time.Millisecond
	// patience is how long a search may take before it is named.
	patience = time.Second
	barWidth = 20
)

// shown is how many columns of the terminal's last line are ours.
var shown atomic.Int64

// Erase clears the line.
func Erase() {
	if width := shown.Swap(0); width > 0 {
		fmt.Fprintf(os.Stderr, "\r%*s\r", int(width), "")
	}
}

// Line shows a bar for several specs, and how far a slow search has come. It
// shows nothing unless standard error is a terminal. It is safe for concurrent use.
type Line struct {
	mu          sync.Mutex
	done, total int
	running     []*Task
	timer       *time.Timer
}

// Task is the work on one spec.
type Task struct {
	line    *Line
	name    string
	started time.Time
	// percent is how much of its budget the latest search has spent, or -1 before any.
	percent atomic.Int64
}

// Start begins a line for so many specs. The caller must Stop it.
func Start(total int) *Line {
	l := &Line{total: total}
	if term.IsTerminal(int(os.Stderr.Fd())) && os.Getenv("TERM") != "dumb" {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.timer = time.AfterFunc(tick, l.draw)
	}
	return l
}

// Stop clears the line for good.
func (l *Line) Stop() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.timer = nil
	Erase()
}

// Write prints messages to standard error, above the line.
func (l *Line) Write(text []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	Erase()
	return os.Stderr.Write(text)
}

// Begin notes that work on a spec has started.
func (l *Line) Begin(name string) *Task {
	t := &Task{line: l, name: name, started: time.Now()}
	t.percent.Store(-1)
	l.mu.Lock()
	defer l.mu.Unlock()
	l.running = append(l.running, t)
	return t
}

// Spent suits figures.Options.Progress.
func (t *Task) Spent(share float64) { t.percent.Store(int64(100 * share)) }

// End notes that the work is over.
func (t *Task) End() {
	l := t.line
	l.mu.Lock()
	defer l.mu.Unlock()
	l.done++
	l.running = slices.DeleteFunc(l.running, func(other *Task) bool { return other == t })
}

func (l *Line) draw() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.timer == nil {
		return
	}
	l.timer.Reset(tick)
	columns, _, err := term.GetSize(int(os.Stderr.Fd()))
	if err != nil || columns < 2 {
		columns = 80
	}
	// A line that wrapped could not be erased.
	text := []rune(l.text(time.Now()))
	text = text[:min(len(text), columns-1)]
	if len(text) == 0 {
		Erase()
		return
	}
	width := max(len(text), int(shown.Load()))
	shown.Store(int64(width))
	fmt.Fprintf(os.Stderr, "\r%-*s", width, string(text))
}

func (l *Line) text(now time.Time) string {
	var parts []string
	if l.total > 1 {
		bar := strings.Repeat("=", barWidth*l.done/l.total)
		parts = append(parts, fmt.Sprintf("[%-*s] %d/%d", barWidth, bar, l.done, l.total))
	}
	for _, t := range l.running {
		if percent, age := t.percent.Load(), now.Sub(t.started); percent >= 0 && age >= patience {
			parts = append(parts, fmt.Sprintf("%s: searching, %d s, %d%% of its effort", t.name, int(age.Seconds()), percent))
			break
		}
	}
	return strings.Join(parts, "  ")
}
