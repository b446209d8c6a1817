// Playground writes the playground, a folder of static files. Run it in the repository's root, as `make playground` does.
package main

import (
	"fmt"
	"os"

	"bookfig/cmd/playground/internal/site"
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: go run ./cmd/playground FOLDER")
		os.Exit(2)
	}
	if err := site.Write(".", os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "playground:", err)
		os.Exit(1)
	}
}
