// Package engine answers the page's requests. page/protocol.ts describes the same messages.
package engine

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"testing/fstest"

	"bookfig/cmd/internal/display"
	"bookfig/figures"
	"bookfig/geometry"
	"bookfig/output"
)

// request is a spec, and one thing to do with it.
type request struct {
	// Name is the spec's path among the gallery's files, from which `extends` starts.
	Name string `json:"name"`
	Text string `json:"text"`

	Draw *drawRequest `json:"draw"`
	// Download is a format's name.
	Download string       `json:"download"`
	Move     *moveRequest `json:"move"`
}

type drawRequest struct {
	Dark bool `json:"dark"`
}

// moveRequest moves a handle by some points to the right and down.
type moveRequest struct {
	Handle string        `json:"handle"`
	By     display.Point `json:"by"`
}

// reply holds errors, or what was asked for.
type reply struct {
	Errors []display.Fault `json:"errors,omitempty"`
	// Uses lists the gallery's files that the spec reads.
	Uses []string `json:"uses,omitempty"`

	Picture *display.Picture `json:"picture,omitempty"`
	File    []byte           `json:"file,omitempty"`
	// Text is the spec after a move.
	Text string `json:"text,omitempty"`
}

// Engine is bookfig with the gallery's files for a disk.
type Engine struct{ disk fs.FS }

// New takes a JSON object of each file's text, by its path.
func New(filesJSON []byte) (*Engine, error) {
	var files map[string]string
	err := json.Unmarshal(filesJSON, &files)
	return &Engine{Disk(files)}, err
}

// Disk makes a file system of each file's text.
func Disk(files map[string]string) fs.FS {
	disk := fstest.MapFS{}
	for name, text := range files {
		disk[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return disk
}

// Answer takes a request and returns its reply, both as JSON.
func (e *Engine) Answer(requestJSON []byte) []byte {
	var asked request
	var answer reply
	err := json.Unmarshal(requestJSON, &asked)
	if err == nil {
		err = e.answer(asked, &answer)
	}
	answer.Errors = display.Faults(figures.Errors(err))
	replyJSON, err := json.Marshal(answer)
	if err != nil {
		// Only a number that is not finite fails, and a fault has none.
		replyJSON, _ = json.Marshal(reply{Errors: display.Faults(figures.Errors(err))})
	}
	return replyJSON
}

// answer cannot be cancelled, since nothing else runs until it returns. The page ends the worker instead.
func (e *Engine) answer(asked request, answer *reply) error {
	figure, read, err := figures.Parse(context.Background(), asked.Name, []byte(asked.Text), figures.Options{FS: e.disk})
	for _, path := range read {
		if _, absent := fs.Stat(e.disk, path); absent == nil && path != asked.Name {
			answer.Uses = append(answer.Uses, path)
		}
	}
	switch {
	case err != nil:
	case asked.Draw != nil:
		answer.Picture, err = display.Draw(figure, asked.Draw.scheme())
	case asked.Download != "":
		answer.File, err = download(figure, asked.Download)
	case asked.Move != nil:
		answer.Text, err = e.move(asked)
	default:
		err = errors.New("the request asks for nothing")
	}
	return err
}

func (e *Engine) move(asked request) (string, error) {
	by := geometry.Vec{X: asked.Move.By[0], Y: asked.Move.By[1]}
	moved, err := figures.Move(context.Background(), asked.Name, []byte(asked.Text), asked.Move.Handle, by, figures.Options{FS: e.disk})
	return string(moved), err
}

func (d *drawRequest) scheme() output.Scheme {
	if d.Dark {
		return output.Dark
	}
	return output.Light
}
