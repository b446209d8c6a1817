package spec

import (
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
)

// Telltale is Key for a top-level key by which a file is known as a spec, theme or profile, even if it does not parse.
// Errors may quote such a file, and "key:value" on a line of its own is refused as a slip and not read as text.
// Another telltale can therefore refuse a spec that builds today, so a new key is seldom one.
//
// The list in telltales.go is generated from these declarations, since a file is parsed before its kind is known.
func Telltale[T any](k *Keys, name string, t Type[T], fallback, help string) Field[T] {
	field := Key(k, name, t, fallback, help)
	k.Declared[len(k.Declared)-1].Telltale = true
	return field
}

// HasTelltale reports whether a file, which need not parse, starts a line or a
// flow entry with a telltale key, or with a slip for a long one.
func HasTelltale(data []byte) bool {
	const enough = 64 << 10
	text := string(data[:min(len(data), enough)])
	// Without its zero bytes, UTF-16 reads well enough.
	text = strings.ReplaceAll(text, "\x00", "")
	text = strings.TrimPrefix(strings.ToValidUTF8(text, ""), "\ufeff")
	isFlow := strings.HasPrefix(strings.TrimSpace(text), "{")
	startsEntry := func(r rune) bool { return r == '\n' || r == '\r' || isFlow && (r == '{' || r == ',') }
	for entry := range strings.FieldsFuncSeq(text, startsEntry) {
		name, _, isKey := strings.Cut(entry, ":")
		if isKey && resemblesTelltale(Keyword(strings.Trim(name, " \t\"'"))) {
			return true
		}
	}
	return false
}

func resemblesTelltale(key string) bool {
	// A slip in a word this short makes another word.
	const short = 5
	if slices.Contains(telltales, key) {
		return true
	}
	return len(key) > short && len(diag.Nearest(key, telltales)) > short
}
