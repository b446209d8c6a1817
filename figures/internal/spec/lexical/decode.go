package lexical

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"bookfig/figures/internal/diag"
)

// Decode turns a file's bytes into composed UTF-8, with LF line ends and ordinary spaces.
func Decode(name string, data []byte) (*diag.Source, error) {
	text := string(data)
	if !bytes.ContainsFunc(data, func(r rune) bool { return r > '~' || r < ' ' && r != '\n' }) {
		return &diag.Source{Name: name, Text: text}, nil
	}
	text = strings.TrimRight(FromWide(data), EndOfFile)
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	source := &diag.Source{Name: name, Text: Normalise(text)}
	for i, r := range text {
		_, size := utf8.DecodeRuneInString(text[i:])
		legacy := r == utf8.RuneError && size == 1
		if !legacy && !isControl(r) {
			continue
		}
		before := Normalise(text[:i])
		at := placeAfter(source, before)
		if legacy {
			return nil, at.Errorf("this file is not UTF-8: the byte 0x%02X belongs to an older encoding", text[i]).
				Hintf("save the file as UTF-8")
		}
		return nil, at.Errorf("the control character %U cannot be used", r).
			Hintf("delete it; a spec is plain text in UTF-8")
	}
	return source, nil
}

// Normalise composes accents, drops invisible characters and makes every space an ordinary one.
func Normalise(text string) string { return norm.NFC.String(strings.Map(plain, text)) }

// EndOfFile is how DOS editors end a file.
const EndOfFile = "\x1a"

const byteOrderMark = 0xfeff

func isControl(r rune) bool {
	return unicode.IsControl(r) && !strings.ContainsRune("\n\t\f\u0085", r) || r == 0xfffe || r == 0xffff
}

func isInvisible(r rune) bool {
	const softHyphen, zeroWidthSpace, wordJoiner = 0xad, 0x200b, 0x2060
	setsDirection := r == 0x200e || r == 0x200f || 0x202a <= r && r <= 0x202e
	return r == byteOrderMark || r == softHyphen || r == zeroWidthSpace || r == wordJoiner || setsDirection
}

// plain drops invisible characters, makes every space an ordinary one, and keeps controls off the terminal.
func plain(r rune) rune {
	switch {
	case r == '\n' || r == '\t':
		return r
	case isControl(r):
		return utf8.RuneError
	case unicode.IsSpace(r):
		return ' '
	case isInvisible(r):
		return -1
	}
	return r
}

// FromWide converts UTF-16 and UTF-32, known by a byte order mark or by the zeros of an ASCII first character.
func FromWide(data []byte) string {
	if len(data) < 2 {
		return string(data)
	}
	for _, order := range [...]binary.ByteOrder{binary.LittleEndian, binary.BigEndian} {
		if len(data)%4 == 0 && opensText(order.Uint32(data)) {
			runes := make([]rune, len(data)/4)
			for i := range runes {
				runes[i] = rune(order.Uint32(data[4*i:]))
			}
			return string(runes)
		}
		if opensText(uint32(order.Uint16(data))) {
			units := make([]uint16, len(data)/2)
			for i := range units {
				units[i] = order.Uint16(data[2*i:])
			}
			// A stray last byte is kept: it may be a line end that a tool has added.
			return string(utf16.Decode(units)) + string(data[2*len(units):])
		}
	}
	return string(data)
}

func opensText(unit uint32) bool { return unit == byteOrderMark || 0 < unit && unit < utf8.RuneSelf }

// placeAfter returns the place that follows the start of a source's text.
func placeAfter(source *diag.Source, before string) diag.Pos {
	line := before[strings.LastIndexByte(before, '\n')+1:]
	return diag.Pos{Source: source, Line: strings.Count(before, "\n") + 1, Column: utf8.RuneCountInString(line) + 1}
}
