package preview

import (
	"net/http"
	"os"
	"strings"
	"testing"
)

func TestOnlyThisMachineIsAnswered(t *testing.T) {
	s := open(t, draw, nil)
	if !strings.HasPrefix(s.root, "http://127.0.0.1:") {
		t.Errorf("it listens at %s", s.root)
	}
	for host, want := range map[string]int{
		"localhost:8000": http.StatusOK, "LOCALHOST": http.StatusOK, "127.0.0.1:1": http.StatusOK, "[::1]:80": http.StatusOK,
		"book.example": http.StatusForbidden, "localhost.example:7344": http.StatusForbidden, "127.0.0.1.example": http.StatusForbidden,
	} {
		for _, path := range []string{"/", "/news"} {
			if got, _ := s.get(path, host); got != want {
				t.Errorf("%s with Host %s: status %d, want %d", path, host, got, want)
			}
		}
	}
}

func TestNothingIsServedFromOutsideTheFolder(t *testing.T) {
	s := open(t, draw, map[string]string{
		"a.yaml":        "extends: ../draft.yaml\n",
		"notes.txt":     "private",
		"../draft.yaml": board(4) + "seed: -1 # private\n",
		"../good.yaml":  board(4) + "alt: private\n",
	})
	if err := os.Symlink(s.path("../good.yaml"), s.path("link.yaml")); err != nil {
		t.Skipf("skipped: no links here: %v", err)
	}
	if e := s.awaitCard("a.yaml", failing).Errors[0]; e.File != "../draft.yaml" || e.Line != 4 {
		t.Errorf("the error is %+v", e)
	}
	s.awaitCard("link.yaml", failing)
	if _, body := s.get("/news", ""); strings.Contains(body, "private") {
		t.Errorf("the news is %s", body)
	}
	for _, path := range []string{
		"/notes.txt", "/a.yaml", "/../good.yaml", "/%2e%2e/good.yaml", "/light.svg?name=../good.yaml", "/light.json?name=link.yaml",
	} {
		if status, body := s.get(path, ""); status != http.StatusNotFound {
			t.Errorf("%s: status %d, %.60q", path, status, body)
		}
	}
}
