package edit

import (
	"bytes"
	"encoding/binary"
	"sort"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/spec/lexical"
)

// rawText is a file as UTF-8 with nothing tidied, and the way back to its encoding.
type rawText struct {
	text, lineEnd string
	lines         []span
	encode        func(string) []byte
}

func newRawText(data []byte) rawText {
	r := rawText{text: lexical.FromWide(data), lineEnd: "\n", encode: func(text string) []byte { return []byte(text) }}
	for _, order := range [...]binary.AppendByteOrder{binary.LittleEndian, binary.BigEndian} {
		for _, encode := range [...]func(string) []byte{utf16Encoder(order), utf32Encoder(order)} {
			if r.text != string(data) && bytes.Equal(encode(r.text), data) {
				r.encode = encode
			}
		}
	}
	for from := 0; ; {
		n := strings.IndexAny(r.text[from:], "\r\n")
		if n < 0 {
			r.lines = append(r.lines, span{from, len(strings.TrimRight(r.text, lexical.EndOfFile))})
			return r
		}
		end := r.text[from+n : from+n+1]
		if strings.HasPrefix(r.text[from+n:], "\r\n") {
			end = "\r\n"
		}
		if from == 0 {
			r.lineEnd = end
		}
		r.lines = append(r.lines, span{from, from + n})
		from = from + n + len(end)
	}
}

func utf16Encoder(order binary.AppendByteOrder) func(string) []byte {
	return func(text string) (data []byte) {
		for _, unit := range utf16.Encode([]rune(text)) {
			data = order.AppendUint16(data, unit)
		}
		return data
	}
}

func utf32Encoder(order binary.AppendByteOrder) func(string) []byte {
	return func(text string) (data []byte) {
		for _, r := range text {
			data = order.AppendUint32(data, uint32(r))
		}
		return data
	}
}

// offsetOf finds a place of the decoded text, where accents are composed and invisible characters gone.
func (r rawText) offsetOf(p diag.Pos) int {
	line := r.lines[p.Line-1]
	runes := []rune(r.text[line.from:line.to])
	before := sort.Search(len(runes), func(i int) bool {
		return utf8.RuneCountInString(lexical.Normalise(string(runes[:i+1]))) >= p.Column
	})
	return line.from + len(string(runes[:before]))
}
