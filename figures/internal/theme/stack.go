package theme

import (
	"slices"

	"bookfig/figures/internal/files"
	"bookfig/figures/internal/spec"
)

// maxLayers stops files that each name several others from multiplying.
const maxLayers = 1000

// stack gathers the maps of theme keys, the lowest first.
type stack struct {
	files  *files.Reader
	maps   []*spec.Node
	pushes int
	faults []error
}

func (s *stack) fail(err error) {
	if err != nil {
		s.faults = append(s.faults, err)
	}
}

// push adds theme keys, a file of them, or a list of these. Chain lists the files that led here.
func (s *stack) push(n *spec.Node, chain []string) {
	s.pushes++
	if s.pushes > maxLayers {
		if s.pushes == maxLayers+1 {
			s.fail(n.Pos.Errorf("this theme has too many layers: the limit is %d", maxLayers))
		}
		return
	}
	switch n.Form {
	case spec.Scalar:
		s.pushFile(s.files.Follow(n, chain))
	case spec.List:
		for _, item := range n.Items {
			s.push(item, chain)
		}
	case spec.Map:
		if base := n.Get("extends"); base != nil {
			s.push(base, chain)
		}
		s.maps = append(s.maps, n)
	default:
		s.fail(n.Expected("a theme file, or theme keys"))
	}
}

func (s *stack) pushFile(root *spec.Node, chain []string, err error) {
	switch {
	case err != nil:
		s.fail(err)
	case root.Form == spec.Map:
		s.push(root, chain)
	case root.Form != spec.Null:
		s.fail(root.Expected("theme keys"))
	}
}

// underlayProfile puts the topmost layer's profile at the bottom, and under it
// the profile that it names in turn. It returns the first one's name.
func (s *stack) underlayProfile() string {
	name := defaultProfile.Name
	var chain []string
	for above, first := s.maps, true; ; first = false {
		var link *spec.Node
		for _, n := range above {
			if p := n.Get("profile"); p != nil {
				link = p
			}
		}
		if link == nil {
			return name
		}
		upper := s.maps
		s.maps = nil
		root, err := s.loadProfile(link, &chain)
		s.pushFile(root, chain, err)
		above = s.maps
		s.maps = slices.Concat(above, upper)
		if first {
			name = link.Text
		}
	}
}

func (s *stack) loadProfile(link *spec.Node, chain *[]string) (root *spec.Node, err error) {
	if link.Form != spec.Scalar || isPath(link.Text) {
		root, *chain, err = s.files.Follow(link, *chain)
		return root, err
	}
	name := spec.Keyword(link.Text)
	if !slices.Contains(profileNames(), name) {
		return nil, unknownProfile(link)
	}
	return spec.Parse("profile "+name, ProfileSource(name))
}
