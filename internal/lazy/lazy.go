// Package lazy puts off work that most runs never need. Whatever a package does as it is
// initialised is paid for by every build, and a small one takes only a few milliseconds.
package lazy

import (
	"regexp"
	"sync"
)

// Regexp returns a function that compiles a pattern when it is first called.
func Regexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
