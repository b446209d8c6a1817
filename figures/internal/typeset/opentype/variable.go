package opentype

import (
	gotext "github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
)

// These are places on a variable font's axis of weight.
const (
	regularWeight = 400
	leastBold     = 600
	boldWeight    = 700
)

// variations returns how a variable font's axes must move to give the face that is asked for, and a name for that.
func variations(file table, o Options) (moves []gotext.Variation, suffix string) {
	fvar, _, err := tables.ParseFvar(file.named("fvar"))
	if err != nil {
		return nil, ""
	}
	var weight, slope string
	for _, axis := range fvar.Axis {
		value := axis.Default
		name := &slope
		word := "Italic"
		switch {
		case axis.Tag == ot.MustNewTag("wght") && o.Bold && axis.Default < leastBold:
			value, name, word = boldWeight, &weight, "Bold"
		case axis.Tag == ot.MustNewTag("wght") && !o.Bold && o.Faithful:
			value, name, word = regularWeight, &weight, "Regular"
		case axis.Tag == ot.MustNewTag("ital") && o.Italic:
			value = axis.Maximum
		case axis.Tag == ot.MustNewTag("slnt") && o.Italic && axis.Default == 0:
			value = axis.Minimum
		}
		value = min(max(value, axis.Minimum), axis.Maximum)
		if value != axis.Default {
			moves = append(moves, gotext.Variation{Tag: axis.Tag, Value: value})
			*name = word
		}
	}
	return moves, "-" + weight + slope
}

// vary makes a variable font the face that is asked for. It leaves any other font alone.
func (f *Face) vary(o Options) error {
	moves, suffix := variations(f.file, o)
	if moves == nil {
		return nil
	}
	full, err := f.fullReader()
	if err != nil {
		return err
	}
	full.SetVariations(moves)
	f.quick = nil
	f.Name += suffix
	f.varied = true
	return nil
}

// variedBy returns what a face's variation adds to a value, given the value's device table.
func (f *Face) variedBy(device table) (units int) {
	const variationIndex = 0x8000
	if !f.varied || device.u16(4) != variationIndex {
		return 0
	}
	// Like every other damaged table, one that go-text trips over acts as an empty one.
	defer catchDamage(new(error))
	index := tables.VariationStoreIndex{DeltaSetOuter: uint16(device.u16(0)), DeltaSetInner: uint16(device.u16(2))}
	return whole(f.full.GDEF.ItemVarStore.GetDelta(index, f.full.Coords()))
}
