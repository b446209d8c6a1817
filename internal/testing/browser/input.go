package browser

import "fmt"

// Point is a place in the window, in CSS pixels.
type Point struct{ X, Y float64 }

// Box is where an element is in the window.
type Box struct{ X, Y, Width, Height float64 }

// Middle is the centre of a box.
func (b Box) Middle() Point { return Point{b.X + b.Width/2, b.Y + b.Height/2} }

type mouseEvent int

const (
	mouseMove mouseEvent = iota
	mouseDown
	mouseDrag
	mouseUp
)

// Box waits until the first element that a selector finds is visible, and measures it.
func (tab *Tab) Box(selector string) Box {
	tab.t.Helper()
	tab.Await(fmt.Sprintf(`document.querySelector(%q).checkVisibility()`, selector))
	return Eval[Box](tab, fmt.Sprintf(`document.querySelector(%q).getBoundingClientRect()`, selector))
}

// Click waits for an element, scrolls to it if it is out of sight, and clicks its middle.
func (tab *Tab) Click(selector string) {
	tab.t.Helper()
	tab.Box(selector)
	const reveal = `{
		const element = document.querySelector(%q);
		const { x, y, width, height } = element.getBoundingClientRect();
		if (!element.contains(document.elementFromPoint(x + width / 2, y + height / 2))) element.scrollIntoView({ block: "center" });
	}`
	tab.Run(fmt.Sprintf(reveal, selector))
	tab.ClickAt(tab.Box(selector).Middle())
}

// MoveTo moves the mouse.
func (tab *Tab) MoveTo(at Point) {
	tab.t.Helper()
	tab.must(tab.driver.mouse(mouseMove, at))
}

// ClickAt moves the mouse and clicks.
func (tab *Tab) ClickAt(at Point) {
	tab.t.Helper()
	tab.Drag(at)
}

// Drag presses the mouse's button at the first of some points, moves through the rest, and lets go.
func (tab *Tab) Drag(path ...Point) {
	tab.t.Helper()
	tab.MoveTo(path[0])
	tab.must(tab.driver.mouse(mouseDown, path[0]))
	for _, at := range path[1:] {
		tab.must(tab.driver.mouse(mouseDrag, at))
	}
	tab.must(tab.driver.mouse(mouseUp, path[len(path)-1]))
}

// Type presses keys in turn: characters, and those that chromedp/kb names, such as kb.Enter.
func (tab *Tab) Type(keys string) {
	tab.t.Helper()
	tab.must(tab.driver.press(keys, false))
}

// Control presses a key with Ctrl held.
func (tab *Tab) Control(key string) {
	tab.t.Helper()
	tab.must(tab.driver.press(key, true))
}

// Clipboard returns what Ctrl-V would paste. It grants the page no permission that a reader's would lack.
func (tab *Tab) Clipboard() string {
	tab.t.Helper()
	tab.Run(`{
		const focused = document.activeElement;
		const field = document.body.appendChild(document.createElement("textarea"));
		field.style.position = "fixed";
		field.style.top = 0;
		field.focus();
		window.pasted = new Promise((resolve) => field.addEventListener("keyup", () => {
			resolve(field.value);
			field.remove();
			focused.focus({ preventScroll: true });
		}));
	}`)
	tab.Control("v")
	return Eval[string](tab, "pasted")
}
