// Package preview serves a page of a folder's figures, and redraws each when a file that it reads is saved.
package preview

import (
	"context"
	"errors"
	"net"
	"net/http"
	"path/filepath"
	"strconv"
	"time"
)

// Options says what to show.
type Options struct {
	Folder string
	// Theme is a theme file to lay over the book's, or empty.
	Theme string
}

// Listen opens a port that only this machine can reach. Port 0 is any free one.
func Listen(port int) (net.Listener, error) {
	return net.Listen("tcp4", "127.0.0.1:"+strconv.Itoa(port))
}

// Serve answers on listener until ctx is cancelled, and then closes it.
func Serve(ctx context.Context, listener net.Listener, options Options) error {
	return serve(ctx, listener, options, draw)
}

func serve(ctx context.Context, listener net.Listener, options Options, draw drawer) error {
	defer listener.Close()
	var err error
	options.Folder, err = filepath.Abs(options.Folder)
	if err != nil {
		return err
	}
	if options.Theme != "" {
		options.Theme, err = filepath.Abs(options.Theme)
		if err != nil {
			return err
		}
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	cards := newGallery(filepath.Base(options.Folder))
	w := newWatcher(options, cards, draw)
	w.sweep(ctx, nil)
	go w.run(ctx)

	server := &http.Server{Handler: handler(cards), ReadHeaderTimeout: 10 * time.Second}
	context.AfterFunc(ctx, func() { _ = server.Close() })
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
