package figures_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"bookfig/figures"
	"bookfig/internal/testing/figuretest"
	"bookfig/output"
)

func framesOf(t *testing.T, source string) []figures.Frame {
	t.Helper()
	figure, err := figuretest.Parse(t, source)
	if err != nil {
		t.Fatalf("%s: %v", source, err)
	}
	sequence, err := figure.DrawFrames(figures.DrawOptions{ListAnchors: true})
	if err != nil || len(sequence.Warnings) > 0 {
		t.Fatalf("%s: %v, %+v", source, err, sequence)
	}
	return sequence.Frames
}

// textsIn returns what each label says, and its first glyph.
func textsIn(d *output.Drawing) map[string]output.Glyph {
	texts := map[string]output.Glyph{}
	for _, item := range d.Items {
		var text strings.Builder
		for _, glyph := range item.Glyphs {
			text.WriteString(glyph.Outline.Text)
		}
		if text.Len() > 0 {
			texts[text.String()] = item.Glyphs[0]
		}
	}
	return texts
}

func TestFramesShareOneBoxAndOrigin(t *testing.T) {
	for source, count := range map[string]int{
		"{kind: hanoi, discs: 3, steps: all}":                     8,
		"{kind: hanoi, discs: 2}":                                 4,
		"{kind: hanoi, discs: 3, view: step, each: {step: 0..2}}": 3,
		"{kind: hanoi, discs: 3, view: problem}":                  1,
	} {
		frames := framesOf(t, source)
		if len(frames) != count {
			t.Fatalf("%s: %d frames, want %d", source, len(frames), count)
		}
		base := func(f figures.Frame) figures.Anchor {
			return f.Anchors[slices.IndexFunc(f.Anchors, func(a figures.Anchor) bool { return a.Name == "base" })]
		}
		first := frames[0]
		for i, frame := range frames {
			sameSize := frame.Drawing.Width == first.Drawing.Width && frame.Drawing.Height == first.Drawing.Height
			if !sameSize || base(frame).At != base(first).At || frame.Words == "" || frame.Drawing.Alt == "" {
				t.Errorf("%s: frame %d has moved, or has no words", source, i)
			}
		}
	}
}

func TestAStepAloneIsItsFrame(t *testing.T) {
	frames := framesOf(t, "{kind: hanoi, discs: 3, steps: all}")
	for step, number := range map[int]string{1: "1", 3: "3", 7: "last"} {
		alone := figuretest.Draw(t, "{kind: hanoi, discs: 3, steps: "+number+"}").Drawing
		if !reflect.DeepEqual(alone.Items, frames[step].Drawing.Items) || alone.Height != frames[step].Drawing.Height {
			t.Errorf("step %d differs from its frame", step)
		}
	}
}

func TestTheStartIsLabelledOnlyAmongOtherPanels(t *testing.T) {
	for keys, want := range map[string]bool{"steps: 0": false, "steps: 0..1": true, "each: {steps: [0, 2]}": true} {
		if _, got := textsIn(figuretest.Draw(t, "{kind: hanoi, discs: 2, "+keys+"}").Drawing)["Start"]; got != want {
			t.Errorf("%s: labelled is %v, want %v", keys, got, want)
		}
	}
}

const revealed = `kind: drawing
annotate:
  - {dot: [0, 0], label: always}
  - {line: [[-2, 0.4], [2, 0.4]], steps: 2..}
  - {dot: [3, -1], label: passing, steps: 1..2}
  - {dot: [3, -3], label: late, steps: 3}
`

func TestMarksComeAndGoAndLabelsStayPut(t *testing.T) {
	frames := framesOf(t, revealed+"steps: all")
	if len(frames) != 4 {
		t.Fatalf("%d frames", len(frames))
	}
	for step, frame := range frames {
		texts := textsIn(frame.Drawing)
		_, passing := texts["passing"]
		_, late := texts["late"]
		if passing != (step == 1 || step == 2) || late != (step == 3) {
			t.Errorf("step %d shows %v", step, texts)
		}
		if texts["always"] != textsIn(frames[0].Drawing)["always"] {
			t.Errorf("the label has moved at step %d", step)
		}
	}
	if words := frames[1].Words; !strings.Contains(words, "passing") || strings.Contains(words, "always") {
		t.Errorf("step 1 is announced as %q", words)
	}
	texts := textsIn(figuretest.Draw(t, revealed).Drawing)
	if _, passing := texts["passing"]; passing || len(texts) != 2 {
		t.Errorf("without the key steps it shows %v, not the end", texts)
	}
}

func TestAMarkWaitsForItsAnchor(t *testing.T) {
	frames := framesOf(t, "{kind: hanoi, discs: 2, steps: all, annotate: [{label: hop, at: move}]}")
	for step, frame := range frames {
		if _, shown := textsIn(frame.Drawing)["hop"]; shown != (step > 0) {
			t.Errorf("step %d: shown is %v", step, shown)
		}
	}
}

func TestFactsOfSteps(t *testing.T) {
	const source = `{kind: hanoi, discs: 2, steps: [1, 3], label: '\fact{step}/\fact{steps}', expect: {moves: 3, step: [1, 3]}}`
	texts := textsIn(figuretest.Draw(t, source).Drawing)
	for _, want := range []string{"1/3", "3/3"} {
		if _, ok := texts[want]; !ok {
			t.Errorf("no label %s among %v", want, texts)
		}
	}
	figuretest.Draw(t, "{kind: hanoi, discs: 1, steps: all, annotate: [{label: done, at: base, steps: 4}], expect: {steps: 4}}")
	figuretest.Draw(t, "{kind: hanoi, discs: 40, steps: [0, 1, last], height: 60mm}")
}

func TestFaultsOfSteps(t *testing.T) {
	for source, want := range map[string]string{
		"{kind: hanoi, discs: 2, steps: 4}":                                             "there is no step 4",
		"{kind: hanoi, discs: 20, steps: all}":                                          "too many steps",
		"{kind: hanoi, discs: 2, view: problem, steps: all}":                            "the view problem has no steps",
		"{kind: venn, steps: all}":                                                      "the kind venn has no steps",
		"{kind: hanoi, discs: 2, steps: all, annotate: [{dot: disc 9}]}":                "there is no disc 9",
		"{kind: hanoi, discs: 2, steps: 1, annotate: [{label: a, at: move, steps: 0}]}": "move",
		`{kind: cake, points: 3, label: '\fact{step}'}`:                                 "not drawn by steps",
	} {
		figure, err := figuretest.Parse(t, source)
		if err == nil {
			_, err = figure.Draw(figures.DrawOptions{})
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", source, err, want)
		}
	}
}

func TestALabelHeadsItsFramesWords(t *testing.T) {
	for source, want := range map[string]string{
		`{kind: triomino, each: {size: [2, 4]}, label: 'Side \fact{size}'}`: "Side 4. A 4 by 4 board",
		`{kind: hanoi, discs: 2, steps: all, label: 'Turn \fact{step}.'}`:   "Turn 1. Move disc 1",
	} {
		frame := framesOf(t, source)[1]
		if !strings.HasPrefix(frame.Words, want) || strings.Contains(frame.Words, "Beneath") {
			t.Errorf("%s: the words are %q, want %q first", source, frame.Words, want)
		}
	}
}

func TestLearsNumbersStandOnLightTints(t *testing.T) {
	for _, keys := range []string{"view: solution", "steps: all"} {
		for _, frame := range framesOf(t, "{kind: lear, edition: 2, "+keys+"}") {
			for _, item := range frame.Drawing.Items {
				if item.Fill != nil && item.Fill.Light != output.Tint(100) && item.Fill.Light.R < output.Tint(35).R {
					t.Errorf("%s: a plot is filled with %v, which is darker than a publisher allows under type", keys, item.Fill.Light)
				}
			}
		}
	}
}

func TestAShortInductionTakesOneRow(t *testing.T) {
	for _, keys := range []string{"kind: trapezium, size: 9", "kind: trapezium, size: 8", "kind: triomino, size: 8"} {
		if d := figuretest.Draw(t, "{edition: 2, steps: all, "+keys+"}").Drawing; d.Width < 3*d.Height {
			t.Errorf("%s: four steps take %v by %v points", keys, d.Width, d.Height)
		}
	}
}
