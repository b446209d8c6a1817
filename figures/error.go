package figures

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"bookfig/figures/internal/diag"
	"bookfig/solvers"
)

// Error is one thing wrong with a spec, or a warning about it. A function of this
// package returns all that it found at once; Errors takes them apart.
//
// errors.Is finds solvers.ErrGaveUp in one whose search ran out of budget.
type Error struct {
	File string
	// Line and Column count characters from 1, and are 0 for the file as a whole.
	Line, Column int
	// Source is the text of that line.
	Source string
	// Message says what is wrong, and Hint, if not empty, what to do.
	Message, Hint string

	cause error
}

// Error returns "file:line:column: message".
func (e *Error) Error() string {
	switch {
	case e.File == "":
		return e.Message
	case e.Line == 0:
		return e.File + ": " + e.Message
	}
	return fmt.Sprintf("%s:%d:%d: %s", e.File, e.Line, max(e.Column, 1), e.Message)
}

func (e *Error) Unwrap() error { return e.cause }

// Report returns the error as a terminal shows it: the message, the source line, a caret and the hint.
func (e *Error) Report() string {
	var b strings.Builder
	b.WriteString(printable(e.Error()) + "\n")
	if e.Source != "" {
		// A long line is cut to the part about the caret.
		const reach = 60
		line := []rune(e.Source)
		column := max(e.Column, 1) - 1
		column = min(column, len(line))
		before := string(line[max(column-reach, 0):column])
		after := string(line[column:min(column+reach, len(line))])
		if column > reach {
			before = "…" + before
		}
		if column+reach < len(line) {
			after += "…"
		}
		fmt.Fprintf(&b, "%5d | %s\n      | %*s^\n", e.Line, printable(before+after), len([]rune(before)), "")
	}
	if e.Hint != "" {
		b.WriteString("  hint: " + printable(e.Hint) + "\n")
	}
	return b.String()
}

// printable keeps a spec's control characters from acting on the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

// Errors lists the errors joined in err. One from elsewhere becomes an Error with only a Message.
func Errors(err error) []*Error {
	return diag.Unjoin(err, func(other error) *Error { return &Error{Message: other.Error(), cause: other} })
}

// publish turns inner errors into Errors: in the order of their files and lines, each once.
func publish(faults []*diag.Error) []*Error {
	var all []*Error
	var order []string
	panels := panelsByFault(faults)
	seen := map[diag.Error]bool{}
	for _, fault := range faults {
		key := diag.Error{Pos: fault.Pos, Message: fault.Message}
		if seen[key] {
			continue
		}
		seen[key] = true
		e := &Error{
			Line:    fault.Pos.Line,
			Column:  fault.Pos.Column,
			Source:  fault.Pos.SourceLine(),
			Message: inPanels(panels[key]) + fault.Message,
			Hint:    fault.Hint,
			cause:   fault.Cause,
		}
		if fault.Pos.Source != nil {
			e.File = fault.Pos.Source.Name
		}
		all = append(all, e)
		order = append(order, e.File)
		if len(all) == maxFaults {
			break
		}
	}
	slices.SortStableFunc(all, func(a, b *Error) int {
		return cmp.Or(slices.Index(order, a.File)-slices.Index(order, b.File), a.Line-b.Line, a.Column-b.Column)
	})
	return all
}

// guard runs one step of the API. It gives each error a place, and makes a panic an error of this spec alone.
func guard[T any](at diag.Pos, step func() (T, error)) (result T, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = diag.Errorf("internal error: %v", fault).
				Hintf("this is a fault in bookfig, not in the spec; please report it with the spec")
		}
		if err == nil {
			return
		}
		var zero T
		result = zero
		err = diag.Join(publish(diag.Flatten(at.Place(err))))
	}()
	return step()
}

// explain words a solver's error for the author, and places it.
func (p *panel) explain(err error) error {
	return p.explainWith(err, "`view: problem` draws the problem unsolved")
}

// explainWith is explain with the hint for a problem that has no solution.
func (p *panel) explainWith(err error, unsolved string) error {
	var all []error
	for _, e := range diag.Flatten(p.pos.Place(err)) {
		var impossible *solvers.NoSolutionError
		switch {
		case errors.Is(e, solvers.ErrTooLarge) && e.Hint == "":
			e.Message += "; there may still be an answer"
			e.Hint = "a larger `effort` will not help; try a smaller problem"
		case errors.Is(e, solvers.ErrGaveUp) && e.Hint == "":
			e.Message += "; there may still be an answer"
			e.Hint = "this is already the most effort allowed; try a smaller problem"
			if p.effort < maxEffort {
				const worthTrying = 10
				more := min(max(worthTrying*p.effort, 1), maxEffort)
				e.Hint = fmt.Sprintf("add `effort: %v` to search longer (up to %d)", more, maxEffort)
			}
		case errors.As(e, &impossible):
			e.Hint = cmp.Or(e.Hint, unsolved)
		}
		e.Panel = p.number
		all = append(all, e)
	}
	return errors.Join(all...)
}
