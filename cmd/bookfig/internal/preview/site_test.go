package preview

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"bookfig/cmd/internal/display"
	"bookfig/internal/testing/testtool"
)

// site is a running preview of the folder book, in a folder of the test's own.
type site struct {
	t            *testing.T
	folder, root string
	stop         func()
}

func board(size int) string { return fmt.Sprintf("kind: triomino\nsize: %d\ncovered: [1, 1]\n", size) }

func open(t *testing.T, draw drawer, files map[string]string) *site {
	t.Helper()
	s := &site{t: t, folder: filepath.Join(t.TempDir(), "book")}
	s.must(os.Mkdir(s.folder, 0o777))
	for name, text := range files {
		s.write(name, text)
	}
	listener, err := Listen(0)
	s.must(err)
	s.root = "http://" + listener.Addr().String()
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan struct{})
	go func() {
		defer close(done)
		if err := serve(ctx, listener, Options{Folder: s.folder}, draw); err != nil {
			t.Error(err)
		}
	}()
	s.stop = func() { cancel(); <-done }
	t.Cleanup(s.stop)
	return s
}

func (s *site) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *site) path(name string) string { return filepath.Join(s.folder, name) }

func (s *site) write(name, text string) { testtool.Write(s.t, s.path(name), []byte(text)) }

// get asks this site's own server for a path, under another Host header if one is given.
func (s *site) get(path, host string) (status int, body string) {
	s.t.Helper()
	request, err := http.NewRequest(http.MethodGet, s.root+path, nil)
	s.must(err)
	request.Host = host
	response, err := (&http.Client{Timeout: time.Minute}).Do(request)
	s.must(err)
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	s.must(err)
	return response.StatusCode, string(content)
}

// await follows the news, as the page does, until a condition holds.
func (s *site) await(holds func(names []string, cards map[string]card) bool) {
	s.t.Helper()
	cards := map[string]card{}
	for run, version := "", 0; ; {
		_, body := s.get(fmt.Sprintf("/news?run=%s&version=%d", run, version), "")
		var n news
		s.must(json.Unmarshal([]byte(body), &n))
		for _, c := range n.Cards {
			cards[c.Name] = c
		}
		run, version = n.Run, n.Version
		if holds(n.Names, cards) {
			return
		}
	}
}

func (s *site) awaitNames(want ...string) {
	s.t.Helper()
	s.await(func(names []string, _ map[string]card) bool { return slices.Equal(names, want) })
}

func (s *site) awaitCard(name string, holds func(card) bool) (found card) {
	s.t.Helper()
	s.await(func(_ []string, cards map[string]card) bool {
		found = cards[name]
		return found.Name != "" && !found.Drawing && holds(found)
	})
	return found
}

func failing(c card) bool { return len(c.Errors) > 0 }

func withPieces(count string) func(card) bool {
	isIt := func(f display.Fact) bool { return f.Name == "pieces" && f.Values[0] == count }
	return func(c card) bool {
		return c.Errors == nil && c.Pictures != nil && slices.ContainsFunc(c.Pictures.Light.Facts, isIt)
	}
}

// asWideAs allows for the border.
func asWideAs(points float64) func(card) bool {
	return func(c card) bool {
		return c.Errors == nil && c.Pictures != nil && c.Pictures.Light.Width >= points && c.Pictures.Light.Width < points+4
	}
}
