package site

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const noticeHead = `The playground is bookfig, with an editor made of the CodeMirror packages, unchanged.
Their licences follow those of bookfig and of what it contains.
`

// addNotice gathers the licences of the program, and of each npm package that the page may contain.
func (a assets) addNotice(root string) error {
	packages, err := bundledPackages(root)
	if err != nil {
		return err
	}
	const rule = 80
	files := []string{"LICENSE", "NOTICE"}
	for _, folder := range packages {
		files = append(files, pageFolder+"/"+folder+"/LICENSE")
	}
	notice := []byte(noticeHead)
	for _, file := range files {
		licence, err := os.ReadFile(filepath.Join(root, file))
		if err != nil {
			return err
		}
		title := strings.TrimPrefix(file, pageFolder+"/node_modules/")
		notice = fmt.Appendf(notice, "\n%s\n%s\n\n%s", strings.Repeat("=", rule), title, licence)
	}
	a["NOTICE.txt"] = notice
	return nil
}

// bundledPackages lists the folders of the locked packages, without the tools.
func bundledPackages(root string) ([]string, error) {
	data, err := os.ReadFile(filepath.Join(root, pageFolder, "package-lock.json"))
	if err != nil {
		return nil, err
	}
	var lock struct{ Packages map[string]struct{ Dev bool } }
	if err := json.Unmarshal(data, &lock); err != nil {
		return nil, err
	}
	isLeftOut := func(folder string) bool { return folder == "" || lock.Packages[folder].Dev }
	return slices.DeleteFunc(slices.Sorted(maps.Keys(lock.Packages)), isLeftOut), nil
}
