package frozen

import (
	"reflect"
	"slices"
	"testing"

	"bookfig/figures"
)

// undigested lists the fields that are left out of the digests, as TYPE.FIELD. A field that is added to a drawing
// either goes here, if it changes no ink, or is digested only when it is not zero, which keeps the recorded lines.
var undigested = []string{
	"Picture.Warnings",     // They are counted, since their wording may improve.
	"Picture.Notes",        // They fail no build.
	"Picture.Handles",      // They change no ink, and edition 1 was released without them.
	"Outline.Restricted",   // It changes how a PDF holds a glyph, and no ink.
	"Anchor.OtherOutlines", // Edition 1 was released with only the first line of each outline.
	"Anchor.Radius",        // Edition 1 was released without it, and the drawing has the ring.
	"Anchor.Address",       // It is Name after its panel's number, and edition 1 was released without it.
}

func TestEveryFieldOfAPictureReachesADigest(t *testing.T) {
	var picture figures.Picture
	leaves := populate(reflect.ValueOf(&picture).Elem(), "Picture")
	if len(leaves) == 0 {
		t.Fatal("found no field to change")
	}
	digests := func() string {
		all := drawingDigest(picture.Drawing) + wordsDigest(&picture)
		for _, family := range anchorDigests(picture.Anchors) {
			all += family.String()
		}
		return all
	}
	for _, leaf := range leaves {
		before := digests()
		nudge(t, leaf)
		if digests() == before {
			t.Errorf("%s reaches no digest: digest it when it is not zero, or list it in undigested", leaf.path)
		}
	}
}

func TestAChangedLineNamesWhatChanged(t *testing.T) {
	c := parseCase(t, "three {kind: cake, points: 3}")
	figure, err := c.load(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	picture, err := figure.Draw(figures.DrawOptions{ListAnchors: true})
	if err != nil {
		t.Fatal(err)
	}
	// The line leaves out most facts and anchors, as it would those of a later release.
	recorded := observe(figure, picture, entry{anchors: parseFields("rim point")})
	recorded.facts = parseFields("points=3 regions=5 lost=1")
	recorded.anchors[1].value = "00000000"
	picture.Drawing.Width++
	got := changes(recorded, observe(figure, picture, recorded))
	want := []string{"drawing", "the fact regions", "the fact lost", "the anchors point"}
	if !slices.Equal(got, want) {
		t.Errorf("changed %q, want %q", got, want)
	}
}

// leaf is a number, truth or string within a picture.
type leaf struct {
	path  string
	value reflect.Value
}

// populate gives every pointer under v a value and every slice one element, and returns the leaves.
func populate(v reflect.Value, path string) []leaf {
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		return populate(v.Elem(), path)
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		return populate(v.Index(0), path)
	case reflect.Struct:
		var leaves []leaf
		for i := range v.NumField() {
			member := v.Type().Field(i)
			if member.IsExported() && !slices.Contains(undigested, v.Type().Name()+"."+member.Name) {
				leaves = append(leaves, populate(v.Field(i), path+"."+member.Name)...)
			}
		}
		return leaves
	}
	return []leaf{{path, v}}
}

func nudge(t *testing.T, l leaf) {
	t.Helper()
	const hair = 1e-5
	switch v := l.value; {
	case v.CanInt():
		v.SetInt(1)
	case v.CanUint():
		v.SetUint(1)
	case v.CanFloat():
		v.SetFloat(hair)
	case v.Kind() == reflect.Bool:
		v.SetBool(true)
	case v.Kind() == reflect.String:
		v.SetString("x")
	default:
		t.Fatalf("cannot change %s, a %s: teach nudge how, or list it in undigested", l.path, v.Kind())
	}
}
