package main

import (
	"os"
	"runtime"
	"runtime/debug"
)

// headroom is never touched, so it takes no memory, but the collector counts it as in use.
var headroom []byte

// Go starts to collect garbage at 4 MiB, which costs a large figure or a book a tenth of its time.
// The first collection is put off to 16 MiB, and headroom keeps the later ones about as rare.
// Leaving the percentage high instead would multiply the memory of the largest searches.
func init() {
	if os.Getenv("GOGC") != "" {
		return
	}
	const firstPercent, headroomBytes = 400, 6 << 20
	usual := debug.SetGCPercent(firstPercent)
	// The first collection frees this. A smaller object might share its block with one that lives on.
	garbage := new([32]byte)
	runtime.AddCleanup(garbage, func(usual int) {
		headroom = make([]byte, headroomBytes)
		runtime.KeepAlive(headroom)
		debug.SetGCPercent(usual)
	}, usual)
}
