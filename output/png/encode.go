package png

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"io"
	"math"
	"strings"

	"bookfig/output/internal/deflate"
)

const chunkSize = 256 << 10

// encode writes the file itself, because image/png records neither resolution nor text.
func encode(w io.Writer, img *canvas, dpi float64, title string) error {
	// The buffer keeps the first write error until Flush.
	out := bufio.NewWriter(w)
	be := binary.BigEndian
	chunk := func(kind string, data []byte) {
		head := append(be.AppendUint32(nil, uint32(len(data))), kind...)
		_, _ = out.Write(head)
		_, _ = out.Write(data)
		sum := crc32.Update(crc32.ChecksumIEEE(head[4:]), crc32.IEEETable, data)
		_, _ = out.Write(be.AppendUint32(nil, sum))
	}
	_, _ = out.WriteString("\x89PNG\r\n\x1a\n")
	const depth, greyscale, truecolour, metre = 8, 0, 2, 1
	colourType := byte(greyscale)
	if img.channels == 3 {
		colourType = truecolour
	}
	size := be.AppendUint32(nil, uint32(img.width))
	size = be.AppendUint32(size, uint32(img.height))
	chunk("IHDR", append(size, depth, colourType, 0, 0, 0))
	const metresPerInch = 0.0254
	perMetre := uint32(max(1, math.Round(dpi/metresPerInch)))
	density := be.AppendUint32(nil, perMetre)
	density = be.AppendUint32(density, perMetre)
	chunk("pHYs", append(density, metre))
	if title != "" {
		text := strings.ToValidUTF8(strings.ReplaceAll(title, "\x00", "\uFFFD"), "\uFFFD")
		chunk("iTXt", []byte("Title\x00\x00\x00\x00\x00"+text))
	}
	for _, part := range deflateRows(img) {
		chunk("IDAT", part)
	}
	chunk("IEND", nil)
	return out.Flush()
}

// deflateRows states each row as its difference from the one above, which in line art is mostly nothing.
func deflateRows(img *canvas) [][]byte {
	const filterUp = 2
	var stream deflate.Stream
	above := make([]byte, len(img.row(0)))
	buf := make([]byte, 0, min(len(img.pix)+img.height, chunkSize+len(above)+1))
	for y := range img.height {
		if len(buf) >= chunkSize {
			buf = stream.Add(buf)
		}
		row := img.row(y)
		buf = append(buf, filterUp)
		if bytes.Equal(row, above) {
			buf = append(buf, make([]byte, len(row))...)
			continue
		}
		buf = append(buf, row...)
		filtered := buf[len(buf)-len(row):]
		for i, v := range above {
			filtered[i] -= v
		}
		above = row
	}
	return stream.Finish(buf)
}
