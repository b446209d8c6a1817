package files

import (
	"path/filepath"
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/spec"
)

// Load reads and parses a spec, theme or profile. From is the place that names it, if there is one.
// Since a spec can name any file, errors show nothing of a file that does not look like one of these.
func (r *Reader) Load(path string, from diag.Pos) (*spec.Node, error) {
	if root, known := r.roots[path]; known {
		if r.repeated <= spec.MaxValues {
			r.repeated += root.Weight()
		}
		if r.repeated > spec.MaxValues {
			return nil, from.Errorf("too many values: the limit is %d, counting a file each time that it is named", spec.MaxValues).
				Hintf("name it fewer times")
		}
		return root, nil
	}
	root, err := r.parse(path, from)
	if err != nil {
		return nil, err
	}
	r.roots[path] = root
	return root, nil
}

var specExtensions = []string{".yaml", ".yml", ".json"}

func (r *Reader) parse(path string, from diag.Pos) (*spec.Node, error) {
	data, err := r.read(path, from, spec.MaxSize)
	if err != nil {
		return nil, err
	}
	root, err := spec.Parse(path, data)
	isEmpty := err == nil && root.Form == spec.Null
	isMap := err == nil && root.Form == spec.Map
	namedAsOurs := slices.Contains(specExtensions, strings.ToLower(filepath.Ext(path)))
	namedByUser := from.Source == nil
	switch {
	case isEmpty, namedAsOurs && namedByUser:
		return root, err
	case (isMap || err != nil) && spec.HasTelltale(data):
		return root, err
	case isMap && namedAsOurs:
		root.Pos.Source.Text = ""
		return root, nil
	}
	at := from.Or(diag.InFile(path))
	return nil, at.Errorf("%s is not a spec or theme", path).Hintf("it should be a YAML file of keys with values")
}

// Extend returns a spec laid over the specs that it extends, as by spec.Inherit.
func (r *Reader) Extend(root *spec.Node) (*spec.Node, error) {
	var chain []string
	if root.Pos.Source != nil {
		chain = []string{root.Pos.Source.Name}
	}
	return r.extend(root, chain)
}

func (r *Reader) extend(root *spec.Node, chain []string) (*spec.Node, error) {
	link := root.Get("extends")
	if link == nil {
		return root, nil
	}
	base, chain, err := r.Follow(link, chain)
	if err != nil {
		return nil, err
	}
	if base.Form != spec.Map {
		return nil, link.Pos.Errorf("%s is empty", chain[len(chain)-1]).Hintf("name a spec to start from")
	}
	base, err = r.extend(base, chain)
	if err != nil {
		return nil, err
	}
	return spec.Inherit(base, root), nil
}

// Follow loads the file that a node names. Chain lists the files that led to
// it, so that a cycle is refused; it is returned with the new file added.
func (r *Reader) Follow(link *spec.Node, chain []string) (*spec.Node, []string, error) {
	if link.Form != spec.Scalar || strings.TrimSpace(link.Text) == "" {
		return nil, nil, link.Expected("the name of a file")
	}
	path := r.beside(link.Placed())
	longer := append(slices.Clip(chain), path)
	if target, exists := r.find(r.asStored(path)); exists {
		for i, earlier := range chain {
			if r.leadsTo(r.asStored(earlier), target) {
				cycle := strings.Join(longer[i:], " → ")
				return nil, nil, link.Pos.Errorf("%s extends itself, in the cycle %s", earlier, cycle).
					Hintf("move what the files share into one that extends nothing")
			}
		}
	}
	if len(chain) > spec.MaxDepth {
		return nil, nil, link.Pos.Errorf("too many files extend each other: the limit is %d", spec.MaxDepth)
	}
	node, err := r.Load(path, link.Pos)
	return node, longer, err
}
