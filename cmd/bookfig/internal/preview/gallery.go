package preview

import (
	"context"
	"crypto/rand"
	"slices"
	"strconv"
	"sync"

	"bookfig/cmd/internal/display"
)

// card is what the page shows of one spec.
type card struct {
	Name string `json:"name"`
	// Drawing says that a newer result is on its way.
	Drawing bool            `json:"drawing"`
	Errors  []display.Fault `json:"errors,omitempty"`
	// Pictures are the last good ones, which are older than any errors.
	Pictures *pictures `json:"pictures,omitempty"`

	version int
}

// gallery holds the cards, and tells readers of changes. It is safe for concurrent use.
type gallery struct {
	folder string
	// run tells a page left open that the server was restarted, so that its version means nothing.
	run string

	mu      sync.Mutex
	version int
	names   []string
	cards   map[string]card
	// edited names the cards that the author last worked on, at the version editedAt.
	edited   []string
	editedAt int
	// changed is closed, and replaced, at each new version.
	changed chan struct{}
}

func newGallery(folder string) *gallery {
	return &gallery{folder: folder, run: rand.Text(), version: 1, cards: map[string]card{}, changed: make(chan struct{})}
}

// advance needs the lock.
func (g *gallery) advance() {
	g.version++
	close(g.changed)
	g.changed = make(chan struct{})
}

// show sets which cards there are, and their order.
func (g *gallery) show(names []string) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if slices.Equal(names, g.names) {
		return
	}
	g.advance()
	cards := make(map[string]card, len(names))
	for _, name := range names {
		c, known := g.cards[name]
		if !known {
			c = card{Name: name, Drawing: true, version: g.version}
		}
		cards[name] = c
	}
	g.names = names
	g.cards = cards
}

// announce tells pages which cards the author is working on, if any.
func (g *gallery) announce(edited []string) {
	if len(edited) == 0 {
		return
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.advance()
	g.edited = edited
	g.editedAt = g.version
}

// change edits a card, unless the drawing that ctx belongs to has been overtaken by another.
func (g *gallery) change(ctx context.Context, name string, edit func(*card)) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if ctx.Err() != nil {
		return
	}
	g.advance()
	c := g.cards[name]
	edit(&c)
	c.version = g.version
	g.cards[name] = c
}

func (g *gallery) begin(ctx context.Context, name string) {
	g.change(ctx, name, func(c *card) { c.Drawing = true })
}

// finish shows a new picture, or else errors beside the old one.
func (g *gallery) finish(ctx context.Context, name string, p *pictures, errors []display.Fault) {
	g.change(ctx, name, func(c *card) {
		c.Drawing = false
		c.Errors = errors
		if p != nil {
			p.ID = g.run + "-" + strconv.Itoa(g.version)
			c.Pictures = p
		}
	})
}

func (g *gallery) pictures(name string) *pictures {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.cards[name].Pictures
}

// news brings a page up to date: every card's name, and the cards that have changed.
type news struct {
	Folder  string   `json:"folder"`
	Run     string   `json:"run"`
	Version int      `json:"version"`
	Names   []string `json:"names"`
	Cards   []card   `json:"cards"`
	// Edited names the cards that the author has worked on since. A page that has just opened is told of none.
	Edited []string `json:"edited,omitempty"`
}

// since waits for a version other than the one given, or for ctx to end, and returns what has changed.
func (g *gallery) since(ctx context.Context, run string, version int) news {
	if run != g.run {
		version = 0
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if changed := g.changed; version == g.version {
		g.mu.Unlock()
		select {
		case <-changed:
		case <-ctx.Done():
		}
		g.mu.Lock()
	}
	n := news{Folder: g.folder, Run: g.run, Version: g.version, Names: append([]string{}, g.names...), Cards: []card{}}
	if version > 0 && g.editedAt > version {
		n.Edited = g.edited
	}
	for _, name := range g.names {
		if c := g.cards[name]; c.version > version {
			c.Pictures = c.Pictures.summary()
			n.Cards = append(n.Cards, c)
		}
	}
	return n
}
