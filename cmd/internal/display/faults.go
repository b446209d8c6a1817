package display

import "bookfig/figures"

// Fault is an error, a warning or a note.
type Fault struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Source  string `json:"source"`
	Message string `json:"message"`
	Hint    string `json:"hint"`
}

// Faults converts warnings, notes, or the result of figures.Errors.
func Faults(errs []*figures.Error) []Fault {
	var all []Fault
	for _, e := range errs {
		all = append(all, Fault{File: e.File, Line: e.Line, Column: e.Column, Source: e.Source, Message: e.Message, Hint: e.Hint})
	}
	return all
}
