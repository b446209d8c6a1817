package phrase

// The phrases that join a list. In each, #1 is the list so far and #2 is its next item.
var (
	Comma = Define("list-comma", "#1, #2")
	And   = Define("list-and", "#1 and #2")
	Or    = Define("list-or", "#1 or #2")
	// UpTo leaves out all that lies before the last item.
	UpTo = Define("list-up-to", "#1, …, #2")
)

// List joins items with commas, and the last with a phrase such as And: "a, b and c".
func (l Language) List(items []string, beforeLast Phrase) string {
	if len(items) == 0 {
		return ""
	}
	list := items[0]
	for i := 1; i < len(items); i++ {
		joint := Comma
		if i == len(items)-1 {
			joint = beforeLast
		}
		list = l.Say(joint, list, items[i])
	}
	return list
}
