//go:build js && fetchfonts

// The worker is bookfig as WebAssembly. It answers the page's requests one at a time; page/worker.ts is its host.
package main

import (
	"runtime/debug"
	"syscall/js"

	"bookfig/cmd/playground/internal/engine"
	"bookfig/internal/fontfiles"
)

// gcPercent is high because the collector has no thread of its own here, so each collection holds up a picture.
const gcPercent = 400

// softLimit makes the collector work harder before a large search meets the 4 GiB that WebAssembly can address.
const softLimit = 1 << 30

func main() {
	debug.SetGCPercent(gcPercent)
	debug.SetMemoryLimit(softLimit)
	host := js.Global().Get("bookfigHost")
	fontfiles.Fetch = func(name fontfiles.Name) []byte { return goBytes(await(host.Call("font", string(name)))) }
	e, err := engine.New([]byte(host.Get("files").String()))
	if err != nil {
		panic(err) // The page wrote it.
	}
	host.Call("ready")
	for {
		request := await(host.Call("next")).String()
		host.Call("reply", string(e.Answer([]byte(request))))
	}
}

// await returns a promise's value. The host's promises are never rejected: it ends the worker instead.
func await(promise js.Value) js.Value {
	settled := make(chan js.Value, 1)
	then := js.FuncOf(func(_ js.Value, args []js.Value) any {
		settled <- args[0]
		return nil
	})
	defer then.Release()
	promise.Call("then", then)
	return <-settled
}

func goBytes(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}
