package crossing

import (
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/expr"
	"bookfig/figures/internal/kinds/crossing/internal/ferry"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/spec"
)

const (
	maxDangers = 200
	unsafeDoc  = "a condition, or names that may not be left together, or a list of these"
	unsafeHint = "write it like m > 0 and c > m, or [wolf goat, goat cabbage]"
)

// danger is a condition, or else some sorts of traveller that come to harm when no other who rows is with them.
type danger struct {
	condition *expr.Node
	together  []int
}

// unsafeType keeps the entries as they were written, since only the travellers' names tell a group from a condition.
func unsafeType() spec.Type[*spec.Node] {
	schema := spec.Schema{Type: []string{"string", "number", "boolean", "array", "object"}}
	return spec.Raw(unsafeDoc, schema)
}

func (c *figure) readUnsafe() error {
	if !c.unsafe.Given {
		return nil
	}
	c.dangers = nil
	if err := c.readDangers(c.unsafe.Value); err != nil {
		return err
	}
	for _, bank := range []struct {
		group ferry.Group
		name  string
	}{{c.puzzle.All, "the near bank, with everyone on it"}, {ferry.Group{}, "the far bank, which is empty"}} {
		unsafe, err := c.isUnsafe(bank.group)
		if err != nil {
			return err
		}
		if unsafe {
			return c.unsafe.Pos.Errorf("the start is already unsafe: this is true of %s", bank.name).Hintf("%s", c.hintAtGuard())
		}
	}
	return nil
}

func (c *figure) hintAtGuard() string {
	if len(c.rowers.Value) == 1 {
		rower := c.rowers.Value[0].Value
		return "if all is well where " + rower + " is, add `and not " + rower + "` to each condition"
	}
	return "say who must be there for harm to come, like m > 0 and c > m"
}

// readDangers reads a condition, a group of names, a map from each who does harm to those harmed, or a list of any of these.
func (c *figure) readDangers(n *spec.Node) error {
	if len(c.dangers) >= maxDangers {
		return n.Pos.Errorf("too many dangers: the limit is %d", maxDangers).Hintf("count those who are alike, and write one condition")
	}
	if n.Form == spec.Map {
		return c.readPrey(n)
	}
	entries := n.AsList()
	if n.Form == spec.Scalar {
		entries = naming.SplitWords(n, ",;")
	}
	if names := c.group(entries); names != nil {
		return c.addGroup(names...)
	}
	if n.Form == spec.List || len(entries) > 1 {
		for _, entry := range entries {
			if err := c.readDangers(entry); err != nil {
				return err
			}
		}
		return nil
	}
	if n.Form != spec.Scalar {
		return n.Expected(unsafeDoc).Hintf(unsafeHint)
	}
	if names := c.group(naming.SplitWords(n, " \t\n")); names != nil {
		return c.addGroup(names...)
	}
	condition, err := expr.Condition(c.names()...).Parse(n.Placed())
	c.dangers = append(c.dangers, danger{condition: condition})
	c.dangerLength += len(n.Text)
	return err
}

// group returns the words, if they are two or more names of travellers and nothing else but "eats".
func (c *figure) group(words []*spec.Node) (names []diag.Text) {
	for _, word := range words {
		name := strings.TrimSpace(word.Text)
		if slices.Contains(c.names(), name) {
			names = append(names, diag.Text{Value: name, Pos: word.Pos})
		} else if name != "eats" {
			return nil
		}
	}
	if len(names) <= 1 {
		return nil
	}
	return names
}

func (c *figure) readPrey(n *spec.Node) error {
	for _, entry := range n.Entries {
		prey, err := parseNames(entry.Value)
		if err != nil {
			return err
		}
		for _, name := range prey {
			if err := c.addGroup(diag.Text{Value: entry.Name, Pos: entry.Pos}, name); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *figure) addGroup(names ...diag.Text) error {
	var group danger
	for _, name := range names {
		sort, err := c.sortOf(name)
		if err != nil {
			return err
		}
		if slices.Contains(group.together, sort) {
			return name.Pos.Errorf("%s is in this group twice", diag.Quote(name.Value)).Hintf(unsafeHint)
		}
		group.together = append(group.together, sort)
	}
	if !c.rowers.Given || !c.isGuarded(c.puzzle.All, group) {
		return names[0].Pos.Errorf("nobody keeps the peace in this group").
			Hintf("name who does under `rowers`, or write a condition, like wolf and goat and not farmer")
	}
	c.dangers = append(c.dangers, group)
	c.dangerLength += len(names)
	return nil
}

func (c *figure) isGuarded(present ferry.Group, d danger) bool {
	for sort, count := range present {
		if count > 0 && c.puzzle.Rows[sort] && !slices.Contains(d.together, sort) {
			return true
		}
	}
	return false
}

func (c *figure) isUnsafe(present ferry.Group) (bool, error) {
	countOf := func(name string) int {
		return int(present[slices.IndexFunc(c.travellers.Value, func(t traveller) bool { return t.name.Value == name })])
	}
	isAbsent := func(sort int) bool { return present[sort] == 0 }
	for _, d := range c.dangers {
		if d.condition == nil {
			if !slices.ContainsFunc(d.together, isAbsent) && !c.isGuarded(present, d) {
				return true, nil
			}
		} else if holds, err := d.condition.Truth(countOf); holds || err != nil {
			return holds, err
		}
	}
	return false, nil
}
