package array

import (
	"fmt"
	"strings"
	"testing"

	"bookfig/figures/internal/kinds/internal/kindtest"
	"bookfig/figures/internal/scene"
)

func TestFacts(t *testing.T) {
	const six = "values: [5, 2, 4, 6, 1, 3], solve: "
	for keys, facts := range map[string]string{
		six + "insertion-sort":                              "result=1 2 3 4 5 6; comparisons=12; steps=5",
		six + "Selection sort":                              "comparisons=15; steps=5",
		six + "bubble":                                      "comparisons=15; steps=5",
		six + "mergesort":                                   "comparisons=11; steps=5",
		six + "quick-sort":                                  "comparisons=9; steps=4",
		"values: 1..6, solve: bubble-sort":                  "comparisons=5; steps=1",
		"values: 7, solve: merge-sort":                      "result=7; comparisons=0; steps=0",
		"values: 1..6, solve: binary-search 6":              "result=6; steps=3; comparisons=3",
		"values: 1..6, indices: 0, solve: binary search 6":  "result=5",
		"values: -3 -1 0, solve: binary-search -2":          "result=none; steps=2",
		"values: [10, 9, −1, 1/2, inf], solve: quicksort":   "result=-1 1/2 9 10 inf",
		"values: [pear, Fig, apple], solve: insertion-sort": "result=apple Fig pear",
		"values: [0.5, −2.50], solve: quicksort":            "result=-2.5 0.5",
		"values: SORT, solve: merge-sort":                   "result=O R S T; length=4",
	} {
		kindtest.CheckFacts(t, new(figure), "{"+keys+"}", facts)
	}
}

func TestValuesAreReadAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]string{
		"[0 1 1, 1 0 .]": "0|1|1/1|0|", "[1 ., . 1]": "1|/|1", "[0 1 x, 1 0 1]": "0|1|x/1|0|1", "[3 m, 4 m]": "3 m|4 m",
		"[a · b, c · d]": "a · b|c · d",
		"5 2 4":          "5|2|4", "5, 2, 4": "5|2|4", "5,2,4": "5|2|4", "[5 2 4]": "5|2|4", "[5,2,4]": "5|2|4", "(5, 2, 4)": "5|2|4",
		"'{5, 2, 4}'": "5|2|4", "5; 2; 4": "5|2|4", "1,5 2,5": "1,5|2,5", "(1,2) (3,4)": "(1,2)|(3,4)", "[a b c]": "a|b|c",
		"[1, ~, '', ., 2]": "1||||2", "a..c": "a|b|c", "[-1..1, 7]": "$-1$|0|1|7", "[New York, Rome]": "New York|Rome",
		"$a, b$ $c$": "$a, b$|$c$", "-1 x_1 ...": `$-1$|$x_{1}$|$\cdots$`, "1 2 3\n  4 5": "1|2|3|4|5",
		"[[1, 2], [3]]": "1|2/3", "1 2; 3 4": "1|2/3|4", "\n- 1 2\n- 3 4": "1|2/3|4", "|\n  1 2\n  3 .": "1|2/3|",
		"|\n  1\t\t2\n  a b\t3\t4": "1||2/a b|3|4", "|\n  1 & 2 \\\\\n  \\hline\n  3 & 4": "1|2/3|4",
		"[WORD, 3 1 4 1]": "W|O|R|D/3|1|4|1", "|\n  WORD\n  ? 1 . 1": "W|O|R|D/?|1||1", "[a b c d, 1 2 3 4]": "a|b|c|d/1|2|3|4",
		"[WORD, WALL]": "WORD|WALL", "[a + b + c, a + b - c]": "a + b + c|a + b - c", "-- -1": "--|$-1$",
		"|\n  | 1 | 2 |\n  |---|---|\n  | 3 |   |": "1|2/3|",
	} {
		a := new(figure)
		kindtest.Draw(t, a, "values: "+typed)
		var rows []string
		for _, row := range a.given.Rows {
			var texts []string
			for _, cell := range row {
				texts = append(texts, cell.Text.Value)
			}
			rows = append(rows, strings.Join(texts, "|"))
		}
		if got := strings.Join(rows, "/"); got != want {
			t.Errorf("%q is read as %s, want %s", typed, got, want)
		}
	}
}

func TestFaults(t *testing.T) {
	for source, want := range map[string]string{
		"values: [1, 5, 3]\nsolve: binary-search 3":    "1:16: a binary search needs a sorted array, but 3 at index 3 is less than the 5",
		"values: 1, 5, 3\nsolve: binary-search 3":      "1:15: a binary search needs a sorted array",
		"values: [1, 2]\nsolve: binary-search":         "2:8: this search does not say",
		"values: [1, 2]\nsolve: binary-search x":       `2:8: "x" cannot be compared with "1"`,
		"values: [1, 2]\nsolve: heapsort":              "2:8: unknown algorithm",
		"values: [1, ., 2]\nsolve: quicksort":          "1:13: a cell without a value",
		"values: [1 km, 2 m]\nsolve: quicksort":        `1:16: "2 m" cannot be compared`,
		"values: [zoo, été]\nsolve: quicksort":         `1:15: "été" has no sure place`,
		"values: [[1], [2]]\nsolve: quicksort":         "2:8: `solve` works on one row",
		"values: 1..60\nsolve: quicksort":              "1:9: these 60 columns need",
		"values: []":                                   "1:9: a row of the array has no cells",
		"values: [1,5, 2,5]":                           "1:15: a comma splits",
		"values: [1, 2]\npointers: {i: 4}":             `2:15: "i" points at index 4`,
		"values: [1, 2]\nheadings: {above: [a, b, c]}": "2:19: this gives 3 headings for 2 columns",
	} {
		kindtest.CheckFault(t, new(figure), source, want)
	}
}

func TestALongRowWrapsAndKeepsItsAnchors(t *testing.T) {
	_, s := kindtest.Draw(t, new(figure), "{values: 1..50, indices: 0}")
	first, _ := kindtest.FindAnchor(s, "cell 1")
	below, err := kindtest.FindAnchor(s, "index 20")
	if err != nil || below.Name != "cell 1 21" || below.At.Steps.X != first.At.Steps.X || below.At.Steps.Y >= first.At.Steps.Y {
		t.Errorf("index 20 is %s at %v (%v)", below.Name, below.At, err)
	}
	if width := s.Frame.Size().X * s.Step; width > kindtest.Room.Width {
		t.Errorf("it is %v pt wide", width)
	}
}

// textsOfRow reads a row of cells off a scene.
func textsOfRow(s *scene.Scene, row int) string {
	var texts []string
	for _, label := range s.Labels {
		if strings.HasPrefix(label.Part, fmt.Sprintf("cell %d ", row)) {
			texts = append(texts, label.Text.Value)
		}
	}
	return strings.Join(texts, " ")
}

func TestStepsShowTheirStatesInOneFrame(t *testing.T) {
	for solve, afterTwo := range map[string]string{
		"insertion-sort": "2 4 5 60 1 3", "selection-sort": "1 2 4 60 5 3", "bubble-sort": "2 4 1 3 5 60",
		"merge-sort": "2 4 5 60 1 3", "quicksort": "1 2 3 60 5 4",
	} {
		f, whole := kindtest.Draw(t, new(figure), "{values: 5 2 4 60 1 3, indices: 1, solve: "+solve+"}")
		if got := textsOfRow(whole, 3); solve != "merge-sort" && got != afterTwo {
			t.Errorf("%s: the solution's third row is %s, want %s", solve, got, afterTwo)
		}
		process, _ := f.Process()
		start, _ := process.Draw(0, kindtest.Room)
		for step := 1; step <= process.Steps; step++ {
			s, err := process.Draw(step, kindtest.Room)
			if err != nil || s.Frame != start.Frame || s.Step != start.Step || s.Caption == "" || s.Change == "" {
				t.Fatalf("%s: step %d has moved, or has no words (%v)", solve, step, err)
			}
			kindtest.CheckScene(t, solve, s)
			if got := textsOfRow(s, 1); step == 2 && got != afterTwo {
				t.Errorf("%s: step 2 shows %s, want %s", solve, got, afterTwo)
			}
		}
	}
}

func TestTheProblemKeepsTheAnswerBack(t *testing.T) {
	_, posed := kindtest.Draw(t, new(figure), "{values: 3 1 2, solve: quicksort, view: problem}")
	_, plain := kindtest.Draw(t, new(figure), "{values: 3 1 2}")
	if fmt.Sprint(posed.Shapes) != fmt.Sprint(plain.Shapes) || textsOfRow(posed, 1) != "3 1 2" || strings.Contains(posed.Alt, "1, 2, 3") {
		t.Errorf("the problem shows more than the array: %s", posed.Alt)
	}
}
