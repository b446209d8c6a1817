package depfile

import (
	"slices"
	"testing"
)

// FuzzOutputs wants whatever Format writes to be read back, since a build replaces only a depfile that it can read.
func FuzzOutputs(f *testing.F) {
	f.Add("build/a.svg", "figures/a.yaml")
	f.Add("ratio 1:2.pdf", "a $ # = [b].yaml")
	f.Add("a.svg", "form\ffeed")
	f.Fuzz(func(t *testing.T, output, input string) {
		Outputs([]byte(input))
		text, err := Format([]Rule{{Outputs: []string{output}, Inputs: []string{input}}})
		if err != nil || output == "" || input == "" {
			return
		}
		if got, ok := Outputs(text); !ok || !slices.Contains(got, output) {
			t.Errorf("%q from %q is written %q, and read as %q, %v", output, input, text, got, ok)
		}
	})
}
