package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"
)

var needSpec = needSome("name a spec")

func needSome(complaint string) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		if len(args) == 0 {
			return errors.New(complaint)
		}
		return nil
	}
}

func needOne(complaint string) cobra.PositionalArgs {
	return cobra.MatchAll(needSome(complaint), atMost(1))
}

func atMost(n int) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		if len(args) > n {
			return fmt.Errorf("%q is one argument too many", args[n])
		}
		return nil
	}
}

func completeFolders(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	return nil, cobra.ShellCompDirectiveFilterDirs
}
