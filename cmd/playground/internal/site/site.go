// Package site makes the playground's static files.
package site

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"bookfig/figures"
	"bookfig/internal/fontfiles"
)

// pageFolder holds the page's source, below the repository's root.
const pageFolder = "cmd/playground/page"

// assets holds the files that index.html needs, by name.
type assets map[string][]byte

// Write makes the site from the repository at root. The page's npm packages must be installed.
func Write(root, folder string) error {
	root, err := filepath.Abs(root)
	if err != nil {
		return err
	}
	index, err := os.ReadFile(filepath.Join(root, pageFolder, "index.html"))
	if err != nil {
		return err
	}
	a := assets{"schema.json": figures.Schema()}
	for _, add := range []func(root string) error{a.addPage, a.addNotice, a.addProgram, a.addGallery} {
		if err := add(root); err != nil {
			return err
		}
	}
	for name, data := range fontfiles.All() {
		if err := a.addPacked("fonts/"+string(name), data); err != nil {
			return err
		}
	}
	// A folder named for its contents keeps a browser's cache from mixing two releases.
	home := "assets-" + a.digest()
	for name, data := range a {
		if err := writeFile(filepath.Join(folder, home, name), data); err != nil {
			return err
		}
	}
	return writeFile(filepath.Join(folder, "index.html"), bytes.ReplaceAll(index, []byte(`"assets/`), []byte(`"`+home+"/")))
}

// addPacked gzips a file for the page to unpack, since many hosts compress only text.
// It is not named .gz, which some hosts would have the browser unpack first.
func (a assets) addPacked(name string, data []byte) error {
	var packed bytes.Buffer
	// The best compression takes three times as long, and saves under 1%.
	w := gzip.NewWriter(&packed)
	_, err := w.Write(data)
	err = errors.Join(err, w.Close())
	a[name+".bin"] = packed.Bytes()
	return err
}

func (a assets) digest() string {
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(a)) {
		fmt.Fprintln(hash, name, len(a[name]))
		hash.Write(a[name])
	}
	return fmt.Sprintf("%.4x", hash.Sum(nil))
}

func writeFile(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o666)
}
