package figures_test

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"

	"bookfig/figures"
	"bookfig/specs"
)

// yamlFilesIn lists the specs and themes under a folder.
func yamlFilesIn(t *testing.T, folder string) []string {
	t.Helper()
	var paths []string
	err := filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
		if filepath.Ext(path) == ".yaml" {
			paths = append(paths, path)
		}
		return err
	})
	if err != nil || len(paths) == 0 {
		t.Fatalf("no files in %s: %v", folder, err)
	}
	return paths
}

// asEditorsSee reads YAML as the JSON that an editor validates, in which every key is a string.
func asEditorsSee(t *testing.T, source []byte) any {
	t.Helper()
	var root yaml.Node
	if err := yaml.Unmarshal(source, &root); err != nil {
		t.Fatal(err)
	}
	var quoteKeys func(n *yaml.Node)
	quoteKeys = func(n *yaml.Node) {
		for i, child := range n.Content {
			quoteKeys(child)
			if n.Kind == yaml.MappingNode && i%2 == 0 && child.Value != "<<" {
				child.Tag = "!!str"
			}
		}
	}
	quoteKeys(&root)
	var value any
	if err := root.Decode(&value); err != nil {
		t.Fatal(err)
	}
	return value
}

func TestSchema(t *testing.T) {
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(figures.Schema()))
	if err != nil {
		t.Fatal(err)
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("bookfig.json", document); err != nil {
		t.Fatal(err)
	}
	schema, err := compiler.Compile("bookfig.json")
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range append(yamlFilesIn(t, "../specs"), yamlFilesIn(t, "internal/theme/profiles")...) {
		source, err := os.ReadFile(path)
		if err == nil {
			err = schema.Validate(asEditorsSee(t, source))
		}
		if err != nil {
			t.Errorf("%s: %v", path, err)
		}
	}
	for _, source := range []string{
		`# an empty theme`,
		`{text-width: 110mm, color: gray, styles: {piece: {fill: 15%, dark: {stroke: white}}}}`,
		`{extends: house.yaml, font-size: 10pt, font: {math: a.otf}}`,
		`{kind: hanoi, disks: 3}`,
		`{extends: board.yaml, view: problem, size: 4}`,
		`{kind: tromino, size: 4, theme: [house.yaml, {unit: 4mm}]}`,
		`{kind: cake, each: {points: 1..4}, columns: 2, gap: 0}`,
		`{each: {kind: [triomino, trapezium]}, size: 4}`,
		`{kind: graph, edges: a-b, columns: [a, b]}`,
		`{kind: graph, edges: a-b, columns: 1, panels: [{columns: [a, b]}, {layout: circle}]}`,
		`{kind: triomino, size: 4, points: 3, panels: [{view: problem}, {kind: cake}, {extends: a.yaml}]}`,
		`{kind: cake, points: 3, annotate: [{label: A, at: region 1, shift: [1mm, 0], style: [accent, {width: 1pt}]}]}`,
	} {
		if err := schema.Validate(asEditorsSee(t, []byte(source))); err != nil {
			t.Errorf("%s: %v", source, err)
		}
	}
	for _, source := range []string{
		`[kind, cake]`,
		`{size: 8}`,
		`{kind: pie}`,
		`{kind: cake, size: 3}`,
		`{kind: cake, points: 61}`,
		`{kind: cake, points: 3, width: 60}`,
		`{kind: cake, points: 3, view: inverted}`,
		`{kind: cake, points: 3, columns: [a, b]}`,
		`{kind: cake, points: 3, expect: {tilings: 1}}`,
		`{kind: cake, points: 3, annotate: [{lable: A}]}`,
		`{kind: cake, points: 3, theme: {colour: sepia}}`,
		`{kind: cake, each: {size: [1, 2]}}`,
		`{kind: cake, panels: [{size: 3}]}`,
		`{kind: cake, panels: [{points: 3, caption: A}]}`,
		`{panels: [{kind: cake, pile: 3}]}`,
		`{panels: [{kind: pie}]}`,
		`{extends: a.yaml, sise: 3}`,
		`{styles: {piece: {fil: black}}}`,
	} {
		if schema.Validate(asEditorsSee(t, []byte(source))) == nil {
			t.Errorf("the schema accepts %s", source)
		}
	}
}

func TestEveryKindIsDescribedAndHasAnExample(t *testing.T) {
	for _, kind := range figures.Kinds() {
		if source, ok := specs.Example(kind.Name); !ok || !strings.Contains(string(source), "kind: "+kind.Name) {
			t.Errorf("specs/%s.yaml is not an example of its kind", kind.Name)
		}
		for _, key := range kind.Keys {
			if key.Help == "" || key.Takes == "" {
				t.Errorf("%s does not explain %s", kind.Name, key.Name)
			}
		}
	}
	if kind, err := figures.FindKind("Tromino"); err != nil || kind.Name != "triomino" {
		t.Errorf("Tromino is %q, %v", kind.Name, err)
	}
	if _, err := figures.FindKind("cakes"); err == nil || !strings.Contains(figures.Errors(err)[0].Hint, "cake") {
		t.Errorf("cakes gives %v", err)
	}
}
