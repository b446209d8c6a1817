package steps

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"bookfig/figures/internal/spec"
)

// listed reads a set, and lists it for a process of 5 steps.
func listed(source string) ([]int, error) {
	node, err := spec.Parse("f.yaml", []byte("steps: "+source))
	if err != nil {
		return nil, err
	}
	set, err := Type().Parse(node.Get("steps"))
	if err != nil {
		return nil, err
	}
	return set.List(5, 8)
}

func TestStepsAreListedAsWritten(t *testing.T) {
	for source, want := range map[string]string{
		"all":          "[0 1 2 3 4 5]",
		"3":            "[3]",
		"Last":         "[5]",
		"[0, 2..4]":    "[0 2 3 4]",
		"3..":          "[3 4 5]",
		"3-":           "[3 4 5]",
		"1-2":          "[1 2]",
		"4..last":      "[4 5]",
		"0, 2 .. 3 5":  "[0 2 3 5]",
		"[last, 0, 0]": "[5 0 0]",
	} {
		if got, err := listed(source); err != nil || fmt.Sprint(got) != want {
			t.Errorf("%s: got %v (%v), want %s", source, got, err, want)
		}
	}
}

func TestFaults(t *testing.T) {
	for source, want := range map[string]string{
		"6":          "there is no step 6: this figure ends at step 5",
		"7..":        "there is no step 7",
		"-1":         "expected all, last",
		"1.5":        "expected all, last",
		"some":       "expected all, last",
		"[[1]]":      "expected all, last",
		"4..2":       "runs backwards",
		"last..2":    "runs backwards",
		"[]":         "names no step",
		"[all, all]": "the limit is 8",
	} {
		if _, err := listed(source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", source, err, want)
		}
	}
}

func FuzzSteps(f *testing.F) {
	for _, seed := range []string{"all", "[0, 2..4]", "3-", "2^2..last", "1 .. 3, 5"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, source string) {
		list, _ := listed(source)
		if len(list) > 8 || slices.ContainsFunc(list, func(step int) bool { return step < 0 || step > 5 }) {
			t.Errorf("%q lists %v", source, list)
		}
	})
}
