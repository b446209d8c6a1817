package preview

import (
	"embed"
	"encoding/json"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"bookfig/cmd/bookfig/internal/snippet"
)

//go:embed page
var page embed.FS

// handler answers from memory alone: no request names a file on disk.
func handler(g *gallery) http.Handler {
	mux := http.NewServeMux()
	asset := func(pattern, name, mediaType string) {
		mux.HandleFunc("GET "+pattern, func(w http.ResponseWriter, _ *http.Request) {
			content, _ := page.ReadFile("page/" + name)
			send(w, mediaType, content)
		})
	}
	asset("/{$}", "index.html", "text/html")
	asset("/style.css", "style.css", "text/css")
	asset("/icon.svg", "icon.svg", "image/svg+xml")
	for _, script := range []string{"main.js", "card.js", "pointer.js"} {
		asset("/"+script, script, "text/javascript")
	}
	mux.HandleFunc("GET /stepper.css", func(w http.ResponseWriter, _ *http.Request) {
		send(w, "text/css", []byte(snippet.StepperStyle))
	})
	mux.HandleFunc("GET /stepper.js", func(w http.ResponseWriter, _ *http.Request) {
		send(w, "text/javascript", []byte("export default\n"+snippet.StepperScript))
	})
	mux.HandleFunc("GET /news", func(w http.ResponseWriter, r *http.Request) {
		version, _ := strconv.Atoi(r.FormValue("version"))
		sendJSON(w, g.since(r.Context(), r.FormValue("run"), version))
	})
	ofPicture := func(path string, answer func(http.ResponseWriter, *picture)) {
		mux.HandleFunc("GET "+path, func(w http.ResponseWriter, r *http.Request) {
			if p := g.picture(r.FormValue("name")).frame(r.FormValue("frame")); p != nil {
				answer(w, p)
			} else {
				http.NotFound(w, r)
			}
		})
	}
	ofPicture("/light.svg", func(w http.ResponseWriter, p *picture) { send(w, "image/svg+xml", p.light) })
	ofPicture("/dark.svg", func(w http.ResponseWriter, p *picture) { send(w, "image/svg+xml", p.dark) })
	ofPicture("/anchors", func(w http.ResponseWriter, p *picture) { sendJSON(w, p.parts()) })
	return local(mux)
}

// local keeps other sites out, even one whose name has been pointed at this machine.
// Any port will do, so that the page can be reached through a tunnel.
func local(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		host := strings.ToLower((&url.URL{Host: r.Host}).Hostname())
		if host != "localhost" && host != "127.0.0.1" && host != "::1" {
			http.Error(w, "The preview answers only to localhost and 127.0.0.1.", http.StatusForbidden)
			return
		}
		h := w.Header()
		const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " +
			"connect-src 'self'; base-uri 'none'; form-action 'none'"
		h.Set("Content-Security-Policy", policy)
		h.Set("Cross-Origin-Resource-Policy", "same-origin")
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Cache-Control", "no-store")
		next.ServeHTTP(w, r)
	})
}

func send(w http.ResponseWriter, mediaType string, content []byte) {
	w.Header().Set("Content-Type", mediaType+"; charset=utf-8")
	_, _ = w.Write(content)
}

func sendJSON[T news | []part](w http.ResponseWriter, value T) {
	content, err := json.Marshal(value)
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	send(w, "application/json", content)
}
