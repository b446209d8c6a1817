package replace

import (
	"fmt"
	"os"

	"golang.org/x/sys/unix"
)

// openUnnamed returns a file in a folder that has no name yet, and so goes when
// the program does, however that ends. It returns nil where the system cannot do that.
func openUnnamed(folder string) *os.File {
	file, err := os.OpenFile(folder, os.O_WRONLY|unix.O_TMPFILE, newFileMode)
	if err != nil {
		return nil
	}
	if _, err := os.Stat(descriptorPath(file)); err != nil {
		_ = file.Close()
		return nil
	}
	return file
}

// giveName links a file from openUnnamed into its folder.
func giveName(file *os.File, name string) error {
	return unix.Linkat(unix.AT_FDCWD, descriptorPath(file), unix.AT_FDCWD, name, unix.AT_SYMLINK_FOLLOW)
}

func descriptorPath(file *os.File) string { return fmt.Sprintf("/proc/self/fd/%d", file.Fd()) }
