package preview

import (
	"embed"
	"encoding/json"
	"net/http"
	"net/url"
	"path"
	"strconv"
	"strings"

	"bookfig/cmd/internal/display"
)

//go:embed page
var page embed.FS

// handler answers from memory alone: no request names a file on disk.
func handler(g *gallery) http.Handler {
	mux := http.NewServeMux()
	serveFiles(mux, "/", page)
	serveFiles(mux, "/display/", display.Page)
	mux.HandleFunc("GET /news", func(w http.ResponseWriter, r *http.Request) {
		version, _ := strconv.Atoi(r.FormValue("version"))
		sendJSON(w, g.since(r.Context(), r.FormValue("run"), version))
	})
	servePictures(mux, "/light", g, func(p *pictures) *display.Picture { return p.Light })
	servePictures(mux, "/dark", g, func(p *pictures) *display.Picture { return p.Dark })
	return local(mux)
}

// mediaTypes stands in for the system's table, which some machines have wrong.
var mediaTypes = map[string]string{".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}

// serveFiles answers for each file in an embedded folder named page.
func serveFiles(mux *http.ServeMux, prefix string, files embed.FS) {
	entries, _ := files.ReadDir("page")
	for _, entry := range entries {
		name := entry.Name()
		content, _ := files.ReadFile("page/" + name)
		pattern := prefix + name
		if name == "index.html" {
			pattern = prefix + "{$}"
		}
		mux.HandleFunc("GET "+pattern, func(w http.ResponseWriter, _ *http.Request) { send(w, mediaTypes[path.Ext(name)], content) })
	}
}

// servePictures answers with one scheme's images at stem.svg, and their parts at stem.json.
func servePictures(mux *http.ServeMux, stem string, g *gallery, inScheme func(*pictures) *display.Picture) {
	mux.HandleFunc("GET "+stem+".svg", func(w http.ResponseWriter, r *http.Request) {
		if p := g.pictures(r.FormValue("name")); p != nil {
			if image, found := frame(inScheme(p), r.FormValue("frame")); found {
				send(w, mediaTypes[".svg"], []byte(image))
				return
			}
		}
		http.NotFound(w, r)
	})
	mux.HandleFunc("GET "+stem+".json", func(w http.ResponseWriter, r *http.Request) {
		if p := g.pictures(r.FormValue("name")); p != nil {
			sendJSON(w, inScheme(p).Parts)
			return
		}
		http.NotFound(w, r)
	})
}

// frame returns the image of the frame of some number, or that of the whole for no number.
func frame(p *display.Picture, number string) (image string, found bool) {
	if number == "" {
		return p.SVG, true
	}
	i, err := strconv.Atoi(number)
	if err != nil || p.Steps == nil || i < 0 || i >= len(p.Steps.Frames) {
		return "", false
	}
	return p.Steps.Frames[i].SVG, true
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

func sendJSON[T news | []display.Part](w http.ResponseWriter, value T) {
	content, err := json.Marshal(value)
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	send(w, "application/json", content)
}
