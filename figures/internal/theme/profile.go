package theme

import (
	"embed"
	"slices"
	"strings"
	"sync"

	"bookfig/figures/internal/spec"
)

//go:embed profiles/*.yaml
var profileFiles embed.FS

// defaultProfile repeats profiles/default.yaml, so that a plain build parses nothing.
var defaultProfile = Profile{
	Name:    "default",
	MinLine: 0.75, MinTintedLine: 0.75, MaxLine: maxLineWidth,
	MinType: 7, MinScript: 5,
	MinTint: 10, MaxTint: 90, TintStep: 10, MaxTintUnderType: 50,
	MinDetail: millimetre,
}

var profileNames = sync.OnceValue(func() []string {
	entries, _ := profileFiles.ReadDir("profiles")
	names := make([]string, len(entries))
	for i, e := range entries {
		names[i] = strings.TrimSuffix(e.Name(), ".yaml")
	}
	return names
})

// ProfileNames lists the built-in profiles.
func ProfileNames() []string { return slices.Clone(profileNames()) }

// ProfileSource returns the file of a built-in profile, for an author to copy, or nil.
func ProfileSource(name string) []byte {
	data, _ := profileFiles.ReadFile("profiles/" + name + ".yaml")
	return data
}

func unknownProfile(name *spec.Node) error {
	return unknownOrElse(name, "profile", profileNames(),
		"put the publisher's limits in a file, as in `rules: {min-line: 0.5pt, min-tint: 15%}`, and write `profile: printer.yaml`")
}

// RuleDeclared describes the keys under rules.
func RuleDeclared() []spec.Declared {
	k := spec.NewKeys(nil)
	readRules(k)
	return k.Declared
}

var rulesType = sync.OnceValue(func() spec.Type[[]func(*Profile)] {
	return spec.Nested("keys such as min-line and min-type", "a profile's rules", readRules)
})

// readRules returns a change for each rule that is given.
func readRules(k *spec.Keys) []func(*Profile) {
	line := spec.Points(0, maxLineWidth)
	size := spec.Points(0, maxFontSize)
	return []func(*Profile){
		rule(k, "min-line", line, "the thinnest line",
			func(p *Profile) *float64 { return &p.MinLine }),
		rule(k, "min-tinted-line", line, "the thinnest grey or coloured line",
			func(p *Profile) *float64 { return &p.MinTintedLine }),
		rule(k, "max-line", spec.Points(minLineWidth, maxLineWidth), "the thickest line",
			func(p *Profile) *float64 { return &p.MaxLine }),
		rule(k, "min-type", size, "the smallest label",
			func(p *Profile) *float64 { return &p.MinType }),
		rule(k, "min-script", size, "the smallest subscript or superscript",
			func(p *Profile) *float64 { return &p.MinScript }),
		rule(k, "min-tint", percentage(), "the lightest tint, white apart",
			func(p *Profile) *int { return &p.MinTint }),
		rule(k, "max-tint", percentage(), "the darkest tint, black apart",
			func(p *Profile) *int { return &p.MaxTint }),
		rule(k, "tint-step", percentage(), "the least difference between two tints",
			func(p *Profile) *int { return &p.TintStep }),
		rule(k, "max-tint-under-type", percentage(), "the darkest tint that black type may stand on",
			func(p *Profile) *int { return &p.MaxTintUnderType }),
		rule(k, "min-tint-under-white-type", percentage(), "the lightest tint that white type may stand on; 0% for no rule",
			func(p *Profile) *int { return &p.MinTintUnderWhiteType }),
		rule(k, "min-detail", spec.Points(0, spec.Inch), "the width of the smallest cell or region",
			func(p *Profile) *float64 { return &p.MinDetail }),
		rule(k, "outline-text", spec.Bool(), "draws text as outlines, with no fonts",
			func(p *Profile) *bool { return &p.OutlineText }),
	}
}

func rule[T any](k *spec.Keys, name string, t spec.Type[T], help string, field func(*Profile) *T) func(*Profile) {
	value := spec.Key(k, name, t, "", help)
	return func(p *Profile) { set(field(p), value) }
}

func set[T any](to *T, f spec.Field[T]) {
	if f.Given {
		*to = f.Value
	}
}
