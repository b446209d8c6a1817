package owner

import "bytes"

// editorMarks are what drawing programs leave in the pictures that they save.
// Optimisers and converters, which a Makefile may run over a figure, leave none of them.
var editorMarks = []struct{ editor, mark string }{
	{"Inkscape", "xmlns:inkscape="},
	{"Inkscape", "xmlns:sodipodi="},
	{"Inkscape", "Created with Inkscape"},
	{"Illustrator", "Adobe Illustrator"},
	{"Photoshop", "Adobe Photoshop"},
	{"GIMP", "Created with GIMP"},
	{"Affinity", "xmlns:serif="},
	{"CorelDRAW", "CorelDRAW"},
	{"Sketch", "Generator: Sketch"},
	{"draw.io", "mxfile"},
	{"Excalidraw", "excalidraw"},
	{"Ipe", "/Creator (Ipe "},
	{"Ipe", "%%Creator: Ipelib"},
}

// editorOf names the drawing program that saved a picture, if any did.
func editorOf(picture []byte) string {
	for _, m := range editorMarks {
		if bytes.Contains(picture, []byte(m.mark)) {
			return m.editor
		}
	}
	return ""
}
