package spec

import "testing"

func TestAPictureInQuotesMayBreakItsLinesAsYAMLDoes(t *testing.T) {
	root, err := Parse("f.yaml", []byte("board: 'ooo\n\n  o.o\n\n  ooo\n\n  '\n"))
	if err == nil {
		err = root.Get("board").CheckRows()
	}
	if err != nil {
		t.Error(err)
	}
}
