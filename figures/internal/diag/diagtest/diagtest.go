// Package diagtest helps tests to check errors.
package diagtest

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"bookfig/figures/internal/diag"
)

// Report writes errors as line:column: message | hint.
func Report(err error) string {
	var lines []string
	for _, e := range diag.Flatten(err) {
		lines = append(lines, fmt.Sprintf("%d:%d: %s | %s", e.Pos.Line, e.Pos.Column, e.Message, e.Hint))
	}
	return strings.Join(lines, "\n")
}

// WantError fails the test unless the report of err matches a pattern.
func WantError(t *testing.T, input string, err error, pattern string) {
	t.Helper()
	if got := Report(err); err == nil || !regexp.MustCompile(pattern).MatchString(got) {
		t.Errorf("%.200q\n got: %s\nwant: %s", input, got, pattern)
	}
}
