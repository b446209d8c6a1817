package browser

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// session speaks WebDriver BiDi, a command at a time.
type session struct {
	ctx    context.Context
	socket *websocket.Conn
	lastID int
}

// object is a JSON object of the protocol's.
type object map[string]any

// ask sends a command and returns its result.
func ask[Result any](s *session, method string, params object) (Result, error) {
	var result Result
	s.lastID++
	if err := wsjson.Write(s.ctx, s.socket, object{"id": s.lastID, "method": method, "params": params}); err != nil {
		return result, err
	}
	// The session subscribes to no events, so the next message is the answer.
	var answer struct {
		Error, Message string
		Result         json.RawMessage
	}
	if err := wsjson.Read(s.ctx, s.socket, &answer); err != nil {
		return result, err
	}
	if answer.Error != "" {
		return result, fmt.Errorf("%s: %s: %s", method, answer.Error, answer.Message)
	}
	err := json.Unmarshal(answer.Result, &result)
	return result, err
}

func (s *session) tell(method string, params object) error {
	_, err := ask[struct{}](s, method, params)
	return err
}

// firstContext returns the id of the first tab, or with the scope "chrome" that of the browser's own window.
func (s *session) firstContext(scope string) (string, error) {
	tree, err := ask[struct{ Contexts []struct{ Context string } }](s, "browsingContext.getTree", object{"moz:scope": scope})
	if err != nil {
		return "", err
	}
	return tree.Contexts[0].Context, nil
}

func (s *session) evaluateIn(id, script string) (string, error) {
	type evaluation struct {
		Result           struct{ Value string }
		ExceptionDetails *struct{ Text string }
	}
	e, err := ask[evaluation](s, "script.evaluate", object{"expression": script, "target": object{"context": id}, "awaitPromise": true})
	if e.ExceptionDetails != nil {
		return "", fmt.Errorf("the script threw %s", e.ExceptionDetails.Text)
	}
	return e.Result.Value, err
}
