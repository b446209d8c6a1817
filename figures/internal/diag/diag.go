// Package diag holds positions in source files, and the errors and warnings that point at them.
package diag

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"sync"
	"unicode/utf8"
)

// Source is a spec, theme or profile, decoded to UTF-8 with LF line ends.
type Source struct {
	Name, Text string
	// lineStarts is found when first needed.
	lineStarts []int
	indexing   sync.Once
}

func (s *Source) indexLines() {
	start := 0
	for line := range strings.Lines(s.Text) {
		s.lineStarts = append(s.lineStarts, start)
		start += len(line)
	}
}

// Pos is a place in a source. Line and Column count characters from 1; a Line of 0 means the whole file.
type Pos struct {
	Source       *Source
	Line, Column int
}

// InFile returns the place that stands for the whole of a file.
func InFile(name string) Pos { return Pos{Source: &Source{Name: name}} }

// Or returns p, or fallback if p is no place at all.
func (p Pos) Or(fallback Pos) Pos {
	if p.Source == nil {
		return fallback
	}
	return p
}

// fromLine returns the source from the start of p's line.
func (p Pos) fromLine() string {
	if p.Source == nil || p.Line < 1 {
		return ""
	}
	s := p.Source
	s.indexing.Do(s.indexLines)
	// The text may have been withheld since it was indexed.
	if p.Line > len(s.lineStarts) || s.Text == "" {
		return ""
	}
	return s.Text[s.lineStarts[p.Line-1]:]
}

// SourceLine returns the line that p lies on.
func (p Pos) SourceLine() string {
	line, _, _ := strings.Cut(p.fromLine(), "\n")
	return line
}

// Text is a string with the place where its source begins.
type Text struct {
	Value string
	Pos   Pos
}

// At returns the place of a byte of Value. The source may hold quotes and
// indentation that Value lacks, so the two are walked together.
func (t Text) At(offset int) Pos {
	wanted := strings.Join(strings.Fields(t.Value[:min(offset, len(t.Value))]), "")
	if offset < len(t.Value) {
		if r, _ := utf8.DecodeRuneInString(t.Value[offset:]); r != ' ' && r != '\n' {
			wanted += string(r)
		}
	}
	at := Pos{t.Pos.Source, t.Pos.Line, 1}
	for _, r := range t.Pos.fromLine() {
		if at.Line > t.Pos.Line || at.Column >= t.Pos.Column {
			wanted = strings.TrimPrefix(wanted, string(r))
			if wanted == "" {
				return at
			}
		}
		at.Column++
		if r == '\n' {
			at.Line, at.Column = at.Line+1, 1
		}
	}
	return t.Pos
}

// Error says what is wrong, where, and how to mend it. Warnings have the same form.
type Error struct {
	Pos           Pos
	Message, Hint string
	// Cause is kept for errors.Is, and not printed.
	Cause error
	// Panel is the one that it was found in, counted from 1, or 0 if it is of the whole figure.
	Panel int
}

// Errorf returns an error at p. A %w in the format becomes its cause.
func (p Pos) Errorf(format string, args ...any) *Error {
	err := fmt.Errorf(format, args...)
	return &Error{Pos: p, Message: err.Error(), Cause: errors.Unwrap(err)}
}

// Errorf returns an error whose place a caller will give with Pos.Place.
func Errorf(format string, args ...any) *Error { return Pos{}.Errorf(format, args...) }

// Hintf sets what to do about e, and returns e.
func (e *Error) Hintf(format string, args ...any) *Error {
	e.Hint = fmt.Sprintf(format, args...)
	return e
}

func (e *Error) Error() string { return e.Message }

func (e *Error) Unwrap() error { return e.Cause }

// Place returns err with p as the place of each of its parts that has none. It keeps nil.
func (p Pos) Place(err error) error {
	var placed []error
	for _, e := range Flatten(err) {
		copied := *e
		copied.Pos = e.Pos.Or(p)
		placed = append(placed, &copied)
	}
	return errors.Join(placed...)
}

// InPanel returns err with a panel for each of its parts that has none. It keeps nil.
func InPanel(panel int, err error) error {
	var all []error
	for _, e := range Flatten(err) {
		copied := *e
		copied.Panel = cmp.Or(e.Panel, panel)
		all = append(all, &copied)
	}
	return errors.Join(all...)
}

// Flatten lists the errors joined in err. One from elsewhere becomes the cause of an Error with no place.
func Flatten(err error) []*Error {
	return Unjoin(err, func(other error) *Error { return &Error{Message: other.Error(), Cause: other} })
}

// Join is errors.Join for a list of one type of error.
func Join[E error](faults []E) error {
	all := make([]error, len(faults))
	for i, fault := range faults {
		all[i] = fault
	}
	return errors.Join(all...)
}

// Unjoin lists the errors joined in err, converting each that is not itself an E.
func Unjoin[E error](err error, convert func(error) E) []E {
	switch e := err.(type) { //nolint:errorlint // A wrapper's own words must not be skipped.
	case nil:
		return nil
	case E:
		return []E{e}
	case interface{ Unwrap() []error }:
		var all []E
		for _, part := range e.Unwrap() {
			all = append(all, Unjoin(part, convert)...)
		}
		return all
	}
	return []E{convert(err)}
}
