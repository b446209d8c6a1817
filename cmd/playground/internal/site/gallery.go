package site

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"bookfig/cmd/playground/internal/engine"
	"bookfig/figures"
	"bookfig/internal/lazy"
	"bookfig/output"
	"bookfig/output/svg"
)

// gallery is gallery.json.
type gallery struct {
	Shelves []shelf `json:"shelves"`
	// Files holds the text of each spec, by its path.
	Files map[string]string `json:"files"`
}

type shelf struct {
	Title    string    `json:"title"`
	Examples []example `json:"examples"`
}

// example is a spec. Its pictures are light/NAME.svg and dark/NAME.svg.
type example struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	About string `json:"about"`
	// Width and Height are in points.
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
}

// firstKinds open the gallery.
var firstKinds = []string{"plane", "triomino", "trapezium", "cake", "lear"}

// folderTitles names the shelves that follow the kinds, in order. Any other folder of specs comes after, under its own name.
var folderTitles = [][2]string{
	{"induction", "A chapter on induction"},
	{"steps", "Step by step"},
	{"discrete", "Discrete mathematics"},
	{"course", "Logic, automata, plots and puzzles"},
	{"tilings", "Tilings"},
	{"geometry", "Constructions"},
	{"sums", "Sums"},
	{"games", "Games"},
	{"lear", "King Lear's kingdom"},
	{"drawings", "Free drawings"},
}

func (a assets) addGallery(root string) error {
	files, err := readSpecs(os.DirFS(filepath.Join(root, "specs")))
	if err != nil {
		return err
	}
	disk := engine.Disk(files)
	byFolder := map[string][]example{}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if path.Ext(name) != ".yaml" {
			continue
		}
		e, err := a.addExample(disk, name)
		if err != nil {
			return err
		}
		byFolder[path.Dir(name)] = append(byFolder[path.Dir(name)], e)
	}
	a["gallery.json"], err = json.Marshal(gallery{shelves(byFolder), files})
	return err
}

// readSpecs returns the files of a folder, without its theme, and with each spec made fit to play with.
func readSpecs(folder fs.FS) (map[string]string, error) {
	const themeName = "bookfig.yaml"
	theme, err := fs.ReadFile(folder, themeName)
	if err != nil {
		return nil, err
	}
	files := map[string]string{}
	err = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || name == themeName || path.Ext(name) == ".go" || strings.HasPrefix(entry.Name(), ".") {
			return err
		}
		data, err := fs.ReadFile(folder, name)
		files[name] = string(data)
		if path.Ext(name) == ".yaml" {
			files[name] = playable(string(data), string(theme))
		}
		return err
	})
	return files, err
}

var (
	editionKey = lazy.Regexp(`(?m)^edition:.*\n`)
	expectKey  = lazy.Regexp(`(?m)^expect:.*\n( .*\n)*`)
)

// playable drops `expect`, which would make an error of a newcomer's first change. It adds the theme's edition,
// so that the text alone draws the same picture under the command, and in later releases.
func playable(spec, theme string) string {
	spec = expectKey().ReplaceAllString(spec, "")
	if editionKey().MatchString(spec) {
		return spec
	}
	return spec + editionKey().FindString(theme)
}

// addExample draws a spec for both schemes. The example of a kind is described by the kind, and any other by its picture.
func (a assets) addExample(disk fs.FS, name string) (example, error) {
	stem := strings.TrimSuffix(name, ".yaml")
	e := example{Name: name, Title: strings.ReplaceAll(strings.TrimLeft(path.Base(stem), "0123456789-"), "-", " ")}
	figure, _, err := figures.Load(context.Background(), name, figures.Options{FS: disk})
	if err != nil {
		return e, err
	}
	for folder, scheme := range map[string]output.Scheme{"light": output.Light, "dark": output.Dark} {
		picture, err := figure.Draw(figures.DrawOptions{Scheme: scheme})
		if err != nil {
			return e, err
		}
		var drawn bytes.Buffer
		if err := svg.Write(&drawn, picture.Drawing); err != nil {
			return e, fmt.Errorf("%s: %w", name, err)
		}
		a[folder+"/"+name+".svg"] = drawn.Bytes()
		if scheme == output.Light {
			e.About = picture.Drawing.Alt
			e.Width = picture.Drawing.Width
			e.Height = picture.Drawing.Height
		}
	}
	if kind, err := figures.FindKind(stem); err == nil {
		e.About = kind.Summary
	}
	return e, nil
}

func shelves(byFolder map[string][]example) []shelf {
	place := func(e example) int {
		i := slices.Index(firstKinds, e.Title)
		if i < 0 {
			return len(firstKinds)
		}
		return i
	}
	kinds := byFolder["."]
	delete(byFolder, ".")
	slices.SortStableFunc(kinds, func(a, b example) int { return cmp.Compare(place(a), place(b)) })
	all := []shelf{{"Start here", kinds[:len(firstKinds)]}, {"More kinds of figure", kinds[len(firstKinds):]}}
	for _, named := range folderTitles {
		folder, title := named[0], named[1]
		all = append(all, shelf{title, byFolder[folder]})
		delete(byFolder, folder)
	}
	for _, folder := range slices.Sorted(maps.Keys(byFolder)) {
		all = append(all, shelf{strings.ToUpper(folder[:1]) + folder[1:], byFolder[folder]})
	}
	return slices.DeleteFunc(all, func(s shelf) bool { return len(s.Examples) == 0 })
}
