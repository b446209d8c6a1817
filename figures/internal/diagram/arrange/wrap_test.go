package arrange

import (
	"slices"
	"testing"
)

func length(word string) int { return len(word) }

func TestWrap(t *testing.T) {
	for _, c := range []struct {
		text string
		most int
		want string
	}{
		{"Theory of Computation", 0, "Theory of Computation"},
		{"Theory of Computation", 30, "Theory of Computation"},
		{"Theory of Computation", 12, `Theory of \\ Computation`},
		{"Theory of Computation", 1, `Theory \\ of \\ Computation`},
		{"one two six ten", 11, `one two \\ six ten`},
		{"if $a + b$ holds", 1, `if \\ $a + b$ \\ holds`},
		{`\textbf{a b} \LaTeX x\ y z`, 1, `\textbf{a b} \\ \LaTeX x\ y \\ z`},
		{`by hand \\ as it is`, 1, `by hand \\ as it is`},
	} {
		if got := Wrap(c.text, c.most, length); got != c.want {
			t.Errorf("%q in %d letters is %q, want %q", c.text, c.most, got, c.want)
		}
	}
}

func TestWrapsListsOnlyThoseThatDiffer(t *testing.T) {
	if got := Wraps([]string{"a", "Calculus"}, length); !slices.Equal(got, []int{0}) {
		t.Errorf("single words have the wraps %v", got)
	}
	if got := Wraps([]string{"Theory of Computation"}, length); !slices.Equal(got, []int{0, 16, 8}) {
		t.Errorf("three words have the wraps %v", got)
	}
}
