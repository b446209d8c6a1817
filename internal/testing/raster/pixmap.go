package raster

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"testing"
)

// rgb is an image of three bytes to a pixel.
type rgb struct {
	width, height int
	pix           []byte
}

// pixmap reads a binary PPM, which programs write far faster than a PNG.
func pixmap(t testing.TB, file []byte) rgb {
	t.Helper()
	var img rgb
	for line := range bytes.Lines(file[:min(len(file), 200)]) {
		if _, err := fmt.Sscanf(string(line), "%d %d\n", &img.width, &img.height); err == nil {
			break
		}
	}
	size := 3 * img.width * img.height
	fits := 0 < size && size <= len(file)
	if !bytes.HasPrefix(file, []byte("P6")) || !fits || !bytes.HasSuffix(file[:len(file)-size], []byte("255\n")) {
		t.Fatalf("want one PPM image, got %.200q", file)
	}
	img.pix = file[len(file)-size:]
	return img
}

// shrink averages blocks of pixels, making up those at the edges with background.
func shrink(img rgb, factor int, background color.Color) *image.RGBA {
	out := image.NewRGBA(image.Rect(0, 0, (img.width+factor-1)/factor, (img.height+factor-1)/factor))
	paper := color.RGBAModel.Convert(background).(color.RGBA)
	area := factor * factor
	for y := range out.Rect.Dy() {
		for x := range out.Rect.Dx() {
			var r, g, b int
			missing := area
			for row := y * factor; row < min(img.height, (y+1)*factor); row++ {
				run := img.pix[3*(row*img.width+x*factor) : 3*(row*img.width+min(img.width, (x+1)*factor))]
				for ; len(run) >= 3; run = run[3:] {
					r += int(run[0])
					g += int(run[1])
					b += int(run[2])
					missing--
				}
			}
			mean := func(sum int, rest uint8) uint8 { return uint8((sum + missing*int(rest) + area/2) / area) }
			out.SetRGBA(x, y, color.RGBA{mean(r, paper.R), mean(g, paper.G), mean(b, paper.B), 255})
		}
	}
	return out
}
