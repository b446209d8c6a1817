package engine

import (
	"bytes"
	"fmt"

	"bookfig/figures"
	"bookfig/output/pdf"
	"bookfig/output/png"
	"bookfig/output/svg"
)

// dpi is the default of the command's --dpi.
const dpi = 300

// download returns the file that `bookfig build -f FORMAT` writes.
func download(figure *figures.Figure, format string) ([]byte, error) {
	picture, err := figure.Draw(figures.DrawOptions{})
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	switch format {
	case "svg":
		err = svg.Write(&file, picture.Drawing)
	case "pdf":
		err = pdf.Write(&file, picture.Drawing)
	case "png":
		err = png.Write(&file, picture.Drawing, dpi)
	default:
		err = fmt.Errorf("unknown format %q", format)
	}
	if err != nil {
		return nil, err
	}
	return file.Bytes(), nil
}
