//go:build fetchfonts

package fontfiles

// Fetch must be set before any text is. It does not return without the font, since another would silently stand in.
var Fetch func(Name) []byte

// Data returns the font's file.
func (n Name) Data() []byte { return Fetch(n) }
