package manual_test

import (
	"fmt"
	"strings"

	"bookfig/internal/testing/testtool"
)

// writeCommands copies the program's own help.
func (m *manual) writeCommands() {
	bookfig := program(m.t)
	help := func(command ...string) string {
		return strings.TrimSpace(string(testtool.Run(m.t, ".", bookfig, append(command, "--help")...)))
	}
	about, rest, _ := strings.Cut(help(), "\nUsage:")
	_, listing, _ := strings.Cut(rest, "Available Commands:\n")
	listing, _, _ = strings.Cut(listing, "\n\n")
	var names []string
	rows := [][]string{{"command", "does"}}
	for line := range strings.Lines(listing) {
		if name, summary, _ := strings.Cut(strings.TrimSpace(line), " "); name != "help" {
			names = append(names, name)
			rows = append(rows, []string{fmt.Sprintf("[%s](#%[1]s)", name), sentence(strings.TrimSpace(summary))})
		}
	}
	if len(names) == 0 {
		m.t.Error("the help lists no commands")
	}
	p := m.page("reference/commands.md", "Commands")
	p.add("%s", prose(strings.TrimSpace(about)))
	p.table(rows)
	for _, name := range names {
		p.add("## %s\n\n```text\n%s\n```", name, help(name))
	}
}
