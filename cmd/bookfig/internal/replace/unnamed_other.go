//go:build !linux

package replace

import (
	"errors"
	"os"
)

// openUnnamed returns nil, since only Linux can give a name to a file that has none.
func openUnnamed(string) *os.File { return nil }

func giveName(*os.File, string) error { return errors.ErrUnsupported }
