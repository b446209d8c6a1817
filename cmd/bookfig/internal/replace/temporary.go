package replace

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"bookfig/internal/lazy"
)

const newFileMode = 0o666

// temporary is a file being written, to be renamed when it is whole.
type temporary struct {
	*os.File
	path string
	// isNamed says that the file is at path already.
	isNamed bool
}

// unfinished holds the temporary files that exist. Its lock is held while one is made, named or renamed.
var unfinished = struct {
	sync.Mutex
	files map[*temporary]bool
	swept map[string]bool
}{files: map[*temporary]bool{}, swept: map[string]bool{}}

// Delay keeps any temporary file from being made until resume is called.
func Delay() (resume func()) {
	unfinished.Lock()
	return unfinished.Unlock
}

// Abandon removes every unfinished file, for a program about to end. No file can be started or committed after it.
func Abandon() {
	unfinished.Lock()
	for t := range unfinished.files {
		t.remove()
	}
}

func newTemporary(folder string) (*temporary, error) {
	unfinished.Lock()
	defer unfinished.Unlock()
	if !unfinished.swept[folder] {
		unfinished.swept[folder] = true
		Sweep(folder)
	}
	t := &temporary{File: openUnnamed(folder), path: filepath.Join(folder, fmt.Sprintf(".bookfig-%016x.tmp", rand.Uint64()))}
	if t.File == nil {
		file, err := os.OpenFile(t.path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, newFileMode)
		if err != nil {
			return nil, err
		}
		t.File = file
		t.isNamed = true
	}
	unfinished.files[t] = true
	return t, nil
}

// finish leaves the file closed at its path.
func (t *temporary) finish() error {
	if !t.isNamed {
		if err := giveName(t.File, t.path); err != nil {
			return err
		}
		t.isNamed = true
	}
	return t.Close()
}

func (t *temporary) remove() {
	_ = t.Close()
	if t.isNamed {
		_ = os.Remove(t.path)
	}
	delete(unfinished.files, t)
}

// abandonedAfter is far longer than a running build leaves a temporary file untouched.
const abandonedAfter = 10 * time.Minute

var temporaryName = lazy.Regexp(`\A\.bookfig-[0-9a-f]{16}\.tmp\z`)

// Sweep removes the temporary files that killed builds have left in a folder.
func Sweep(folder string) {
	dir, err := os.Open(folder)
	if err != nil {
		return
	}
	defer dir.Close()
	names, _ := dir.Readdirnames(0)
	for _, name := range names {
		if !strings.HasPrefix(name, ".") || !temporaryName().MatchString(name) {
			continue
		}
		path := filepath.Join(folder, name)
		if info, err := os.Lstat(path); err == nil && time.Since(info.ModTime()) > abandonedAfter {
			_ = os.Remove(path)
		}
	}
}
