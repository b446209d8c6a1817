package display

import "bookfig/figures"

// Handle is the box of something that figures.Move can move.
type Handle struct {
	Name string `json:"name"`
	Min  Point  `json:"min"`
	Max  Point  `json:"max"`
}

func handles(of []figures.Handle) []Handle {
	all := make([]Handle, len(of))
	for i, h := range of {
		all[i] = Handle{Name: h.Name, Min: rounded(h.Min), Max: rounded(h.Max)}
	}
	return all
}
