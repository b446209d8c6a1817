package preview

import (
	"os"
	"path/filepath"
)

// stamps holds what files looked like at some moment; nil for one that was missing.
type stamps map[string]os.FileInfo

// of looks at a file, the first time that it is asked.
func (s stamps) of(path string) os.FileInfo {
	info, known := s[path]
	if !known {
		info, _ = os.Stat(path)
		s[path] = info
	}
	return info
}

// outdated lists the files that are touched, or look different now.
func (s stamps) outdated(now stamps, touched map[string]bool) []string {
	var paths []string
	for path, then := range s {
		if touched[path] || !alike(then, now.of(path)) {
			paths = append(paths, path)
		}
	}
	return paths
}

func alike(a, b os.FileInfo) bool {
	if a == nil || b == nil {
		return a == b
	}
	return os.SameFile(a, b) && a.Size() == b.Size() && a.Mode() == b.Mode() && a.ModTime().Equal(b.ModTime())
}

// themePlaces lists everywhere that a spec's book theme is, or could come to be.
func themePlaces(spec string) []string {
	var places []string
	for below, folder := spec, filepath.Dir(spec); folder != below; below, folder = folder, filepath.Dir(folder) {
		places = append(places, filepath.Join(folder, "bookfig.yaml"), filepath.Join(folder, "bookfig.yml"))
	}
	return places
}
