// Package report prints errors and warnings, and turns errors into an exit status.
package report

import (
	"errors"
	"fmt"
	"io"

	"bookfig/figures"
	"bookfig/solvers"
)

// The exit statuses.
const (
	Done       = 0
	Failed     = 1
	WrongUsage = 2
	GaveUp     = 3
)

type usageError struct{ error }

// Usagef returns an error in how the program was called.
func Usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

type printedError struct{ status int }

func (e printedError) Error() string { return fmt.Sprintf("exit status %d", e.status) }

// Printed stands for errors that have been shown already: it keeps only their status.
func Printed(err error) error {
	if err == nil {
		return nil
	}
	return printedError{Status(err)}
}

// Status returns the exit status for err. GaveUp means that nothing else went wrong.
func Status(err error) int {
	status := Done
	for _, e := range figures.Errors(err) {
		var printed printedError
		own := Failed
		switch {
		case errors.As(e, &printed):
			own = printed.status
		case errors.As(e, new(usageError)):
			own = WrongUsage
		case errors.Is(e, solvers.ErrGaveUp):
			own = GaveUp
		}
		if status == Done || own < status {
			status = own
		}
	}
	return status
}

// Errors prints each error joined in err, with its source line and hint.
func Errors(w io.Writer, err error) {
	for _, e := range figures.Errors(err) {
		switch {
		case errors.As(e, new(printedError)):
		case e.File == "":
			fmt.Fprint(w, "bookfig: "+e.Report())
		default:
			fmt.Fprint(w, e.Report())
		}
	}
}

// Warnings prints each as "file:line:column: warning: …".
func Warnings(w io.Writer, warnings []*figures.Error) {
	for _, warning := range warnings {
		marked := *warning
		marked.Message = "warning: " + marked.Message
		fmt.Fprint(w, marked.Report())
	}
}

// Note prints "file:line:column: note: …".
func Note(w io.Writer, note *figures.Error) {
	marked := *note
	marked.Message = "note: " + marked.Message
	fmt.Fprint(w, marked.Report())
}

// Against blames a file for those errors in err that name none.
func Against(file string, err error) error {
	var all []error
	for _, e := range figures.Errors(err) {
		placed := *e
		if placed.File == "" {
			placed.File = file
		}
		all = append(all, &placed)
	}
	return errors.Join(all...)
}

// PointToHelp follows an error of usage.
func PointToHelp(w io.Writer, command string) {
	fmt.Fprintf(w, "Run `%s --help` for examples.\n", command)
}
