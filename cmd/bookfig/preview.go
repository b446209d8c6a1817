package main

import (
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"bookfig/cmd/bookfig/internal/preview"
	"bookfig/cmd/bookfig/internal/report"
	"bookfig/figures"
)

// usualPort lets a page that was left open find a preview that is started again.
const usualPort = 7344

func previewCommand() *cobra.Command {
	options := preview.Options{Folder: "."}
	var port int
	command := &cobra.Command{
		Use:   "preview [FOLDER]",
		Short: "Show a folder's figures on a page that redraws as you save",
		Long: `Preview prints the address of a page with every figure in and below a folder: by
default, this one. Each is drawn again when its spec, or a file that it reads, is saved.
It writes no files, and only this machine can reach it. Ctrl-C stops it.`,
		Example: `  bookfig preview
  bookfig preview figures --theme colour.yaml --port 8000`,
		Args: atMost(1),
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			return nil, cobra.ShellCompDirectiveFilterDirs
		},
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) > 0 {
				options.Folder = args[0]
			}
			if err := needFolder(options.Folder); err != nil {
				return err
			}
			listener, err := listen(port, command.Flags().Changed("port"))
			if err != nil {
				return err
			}
			fmt.Fprintf(command.OutOrStdout(), "Previewing at http://%s/ (Ctrl-C stops it)\n", listener.Addr())
			return preview.Serve(command.Context(), listener, options)
		},
	}
	command.Flags().IntVar(&port, "port", usualPort, "listen on port `N`; 0 picks a free one")
	declareThemeFlag(command, &options.Theme)
	return command
}

func needFolder(path string) error {
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return &figures.Error{File: path, Message: "there is no such folder", Hint: "name the folder that holds your specs"}
	case err != nil:
		return report.Against(path, errors.Unwrap(err))
	case !info.IsDir():
		return &figures.Error{
			File:    path,
			Message: "this is a file, and preview shows a folder",
			Hint:    fmt.Sprintf("run `bookfig preview %s`", filepath.Dir(path)),
		}
	}
	return nil
}

// listen takes any free port in place of one that the user did not choose.
func listen(port int, chosen bool) (net.Listener, error) {
	const highestPort = 65535
	if port < 0 || port > highestPort {
		return nil, report.Usagef("--port is %d, but must be from 0 to %d", port, highestPort)
	}
	listener, err := preview.Listen(port)
	if err != nil && !chosen {
		listener, err = preview.Listen(0)
	}
	if err != nil {
		return nil, &figures.Error{Message: err.Error(), Hint: "choose another port; `--port 0` picks a free one"}
	}
	return listener, nil
}
