package pdf

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/jung-kurt/gofpdf"

	"bookfig/output"
	"bookfig/output/internal/shape"
)

const producer = "bookfig"

// layOut has gofpdf make a document of blank pages.
func layOut(pages []*output.Drawing) (*document, error) {
	size := func(d *output.Drawing) gofpdf.SizeType {
		width, height := shape.Size(d)
		return gofpdf.SizeType{Wd: width, Ht: height}
	}
	f := gofpdf.NewCustom(&gofpdf.InitType{UnitStr: "pt", Size: size(pages[0])})
	f.SetCompression(false)
	f.SetProducer(producer, false)
	f.SetTitle(textString(pages[0].Alt), false)
	f.SetSubject(textString(pages[0].Description), false)
	f.SetXmpMetadata(xmp(pages[0]))
	for _, d := range pages {
		f.AddPageFormat("P", size(d))
	}
	var file bytes.Buffer
	if err := f.Output(&file); err != nil {
		return nil, fmt.Errorf("laying out the PDF: %w", err)
	}
	doc, err := readObjects(file.Bytes())
	if err != nil {
		return nil, err
	}

	// gofpdf ends with the XMP, which it links to nothing, the information and the catalogue.
	doc.info = len(doc.objects) - 1
	doc.catalogue = len(doc.objects)
	info := doc.objects[doc.info-1].head
	dates := bytes.LastIndex(info, []byte("/CreationDate"))
	if dates < 0 {
		return nil, errLayout
	}
	doc.objects[doc.info-1].head = append(info[:dates:dates], ">>"...)
	doc.objects[doc.catalogue-1].head = fmt.Appendf(nil, "<</Type/Catalog/Pages %d 0 R/Metadata %d 0 R>>", pageTreeObject, doc.info-1)
	return doc, nil
}

// gofpdf numbers these objects first. Each page is followed by its contents.
const (
	pageTreeObject = iota + 1
	resourcesObject
	firstPageObject
)

func (doc *document) setContents(page int, deflated [][]byte) {
	doc.objects[firstPageObject+2*page] = streamObject("", deflated)
}

func (doc *document) setFonts(fonts []int) {
	b := []byte("<</Font<<")
	for i, number := range fonts {
		b = fmt.Appendf(b, "/F%d %d 0 R", i, number)
	}
	doc.objects[resourcesObject-1].head = append(b, ">>>>"...)
}

var errLayout = errors.New("gofpdf laid the PDF out in an unexpected way")

// readObjects takes gofpdf's file apart by its cross-reference table, which no title can imitate.
func readObjects(file []byte) (*document, error) {
	table := bytes.LastIndex(file, []byte("\nxref\n")) + 1
	entries := bytes.Split(file[table:], []byte("\n"))
	var starts []int
	for _, entry := range entries {
		if digits, inUse := bytes.CutSuffix(entry, []byte(" 00000 n ")); inUse {
			start, err := strconv.Atoi(string(digits))
			if err != nil || start >= table {
				return nil, errLayout
			}
			starts = append(starts, start)
		}
	}
	if len(starts) < firstPageObject+4 {
		return nil, errLayout
	}
	doc := &document{objects: make([]object, len(starts))}
	// The file holds the pages, then their tree and the resources, then the last three.
	lastContents := len(starts) - 4
	for i, start := range starts {
		end := table
		switch {
		case i == lastContents:
			end = starts[pageTreeObject-1]
		case i == resourcesObject-1:
			end = starts[lastContents+1]
		case i+1 < len(starts):
			end = starts[i+1]
		}
		_, body, opened := bytes.Cut(file[start:max(start, end)], []byte(" 0 obj\n"))
		body, closed := bytes.CutSuffix(body, []byte("\nendobj\n"))
		if !opened || !closed {
			return nil, errLayout
		}
		doc.objects[i].head = body
	}
	return doc, nil
}

// textString encodes text for the information dictionary. gofpdf's own encoder fails beyond U+FFFF.
func textString(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) {
		return text
	}
	b := []byte{0xFE, 0xFF}
	for _, unit := range utf16.Encode([]rune(text)) {
		b = append(b, byte(unit>>8), byte(unit))
	}
	return string(b)
}

func xmp(d *output.Drawing) []byte {
	property := func(name, text string) string {
		if text == "" {
			return ""
		}
		value := `<rdf:Alt><rdf:li xml:lang="x-default">` + shape.Markup(text) + "</rdf:li></rdf:Alt>"
		return "<dc:" + name + ">" + value + "</dc:" + name + ">"
	}
	return []byte("<?xpacket begin=\"\uFEFF\" id=\"W5M0MpCehiHzreSzNTczkc9d\"?>" +
		`<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">` +
		`<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"` +
		` xmlns:pdf="http://ns.adobe.com/pdf/1.3/" pdf:Producer="` + producer + `">` +
		property("title", d.Alt) + property("description", d.Description) +
		`</rdf:Description></rdf:RDF></x:xmpmeta><?xpacket end="r"?>`)
}
