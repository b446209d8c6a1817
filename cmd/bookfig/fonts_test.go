package main

import (
	"bytes"
	"encoding/binary"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/image/font/gofont/goregular"
)

// TestFontScripts runs transcripts beside restricted.ttf, a font that forbids embedding.
func TestFontScripts(t *testing.T) {
	font := slices.Clone(goregular.TTF)
	record := font[bytes.Index(font, []byte("OS/2")):]
	const fsTypeAt, restricted = 8, 2
	binary.BigEndian.PutUint16(font[binary.BigEndian.Uint32(record[8:])+fsTypeAt:], restricted)

	params := scriptParams("testdata/fonts")
	setup := params.Setup
	params.Setup = func(env *testscript.Env) error {
		if err := os.WriteFile(filepath.Join(env.WorkDir, "restricted.ttf"), font, 0o600); err != nil {
			return err
		}
		return setup(env)
	}
	testscript.Run(t, params)
}
