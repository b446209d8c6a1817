// Package apilist_test holds api.txt to the module's exported names. Each line is a
// promise: a release may add lines, but never change or remove one.
package apilist_test

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"bookfig/internal/testing/testtool"
)

const root = "../.."

// publicPackages lists those that another module could import.
func publicPackages(t *testing.T) []string {
	const importable = `{{if and .GoFiles (ne .Name "main")}}{{.ImportPath}}{{end}}`
	paths := strings.Fields(string(testtool.Run(t, root, "go", "list", "-buildvcs=false", "-f", importable, "./...")))
	return slices.DeleteFunc(paths, func(path string) bool { return strings.Contains(path+"/", "/internal/") })
}

func TestExportedNamesAreListed(t *testing.T) {
	public := publicPackages(t)
	archives := map[string]string{}
	list := []string{"list", "-export", "-f", "{{.ImportPath}}\t{{.Export}}\t{{.Dir}}"}
	listing := testtool.Run(t, root, "go", append(list, public...)...)
	for line := range strings.Lines(string(listing)) {
		columns := strings.Split(strings.TrimSpace(line), "\t")
		archives[columns[0]] = columns[1]
		// Go caches a test by the files that it looks at, so look at the sources.
		if _, err := os.ReadDir(columns[2]); err != nil {
			t.Fatal(err)
		}
	}
	openArchive := func(path string) (io.ReadCloser, error) { return os.Open(archives[path]) }
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", openArchive)
	var lines []string
	for _, path := range public {
		pkg, err := compiled.Import(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range pkg.Scope().Names() {
			for _, line := range describe(pkg.Scope().Lookup(name)) {
				lines = append(lines, strings.TrimPrefix(path, "bookfig/")+": "+line+"\n")
			}
		}
	}
	if len(lines) == 0 {
		t.Fatal("found no exported names")
	}
	testtool.Golden(t, filepath.Join(root, "api.txt"), []byte(strings.Join(lines, "")))
}

// describe returns a line for an exported object, and one for each of its exported fields and methods.
func describe(object types.Object) []string {
	if !object.Exported() {
		return nil
	}
	qualify := func(p *types.Package) string {
		if p == object.Pkg() {
			return ""
		}
		return p.Name()
	}
	spell := func(t types.Type) string { return types.TypeString(t, qualify) }
	name := object.Name()
	switch object := object.(type) {
	case *types.Const:
		return []string{fmt.Sprintf("const %s %s = %s", name, spell(object.Type()), object.Val())}
	case *types.Var:
		return []string{"var " + name + " " + spell(object.Type())}
	case *types.Func:
		return []string{"func " + name + signature(object, spell)}
	}
	if alias, ok := object.Type().(*types.Alias); ok {
		return append([]string{"type " + name + " = " + spell(alias.Rhs())}, members(name, alias, spell)...)
	}
	form := spell(object.Type().Underlying())
	if _, ok := object.Type().Underlying().(*types.Struct); ok {
		form = "struct"
	}
	return append([]string{"type " + name + " " + form}, members(name, object.Type(), spell)...)
}

func members(owner string, t types.Type, spell func(types.Type) string) []string {
	lines := fields(owner, t, spell)
	for method := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		if f := method.Obj().(*types.Func); f.Exported() {
			receiver := "*" + owner
			if types.NewMethodSet(t).Lookup(f.Pkg(), f.Name()) != nil {
				receiver = owner
			}
			lines = append(lines, fmt.Sprintf("method (%s) %s%s", receiver, f.Name(), signature(f, spell)))
		}
	}
	return lines
}

// fields includes those that an unexported embedded struct lends to its owner.
func fields(owner string, t types.Type, spell func(types.Type) string) []string {
	s, ok := t.Underlying().(*types.Struct)
	if !ok {
		return nil
	}
	var lines []string
	for field := range s.Fields() {
		if field.Exported() {
			lines = append(lines, fmt.Sprintf("field %s.%s %s", owner, field.Name(), spell(field.Type())))
		} else if field.Embedded() {
			lines = append(lines, fields(owner, field.Type(), spell)...)
		}
	}
	return lines
}

// signature leaves out the names of parameters, which are no part of the promise.
func signature(f *types.Func, spell func(types.Type) string) string {
	list := func(tuple *types.Tuple, variadic bool) string {
		var spelt []string
		for v := range tuple.Variables() {
			spelt = append(spelt, spell(v.Type()))
		}
		if last := len(spelt) - 1; variadic {
			spelt = slices.Replace(spelt, last, last+1, "..."+strings.TrimPrefix(spelt[last], "[]"))
		}
		return strings.Join(spelt, ", ")
	}
	s := f.Signature()
	results := list(s.Results(), false)
	if s.Results().Len() > 1 {
		results = "(" + results + ")"
	}
	return strings.TrimSpace("(" + list(s.Params(), s.Variadic()) + ") " + results)
}
