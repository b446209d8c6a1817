package browser

import (
	"os"
	"testing"

	"bookfig/internal/testing/testtool"
)

// WantAccessible fails a test for each rule of axe-core that the tab's page breaks. BOOKFIG_AXE names its axe.min.js.
func WantAccessible(t *testing.T, tab *Tab) {
	t.Helper()
	script, err := os.ReadFile(os.Getenv("BOOKFIG_AXE"))
	if err != nil {
		testtool.Lack(t, "axe-core (BOOKFIG_AXE)")
	}
	tab.Run(string(script))
	const run = `axe.run({rules: {"target-size": {enabled: true}}}).then(result =>
		result.violations.map(v => v.help + ": " + v.nodes.map(node => node.target).join(", ")))`
	for _, violation := range Eval[[]string](tab, run) {
		t.Error(violation)
	}
}
