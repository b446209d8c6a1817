// Package frozen holds each released edition to its promise: a spec draws the same picture, with the same words,
// facts and anchors, in every later release. It has only tests, and they use only the public API.
//
// # The corpus
//
// Each folder testdata/edition-N is tested alike, and its specs never change. It holds:
//
//   - specs as files, such as copies of those that the edition shipped. A case is named by its path.
//   - cases/GROUP.txt, with a case to a line: a name, any of the options dark, auto, print-anchors and frames, and
//     a spec in YAML's flow style. The case is named GROUP/NAME. Paths start from the edition's folder, and ${fonts}
//     is a folder with the Go fonts as regular.ttf, bold.ttf, italic.ttf and bold-italic.ttf.
//   - themes/ and files of edges, for the specs to name.
//   - record.txt, with a line for each case.
//
// Edition 1 has no bookfig.yaml at its top, because a spec that names no edition must go on getting that one.
// A later edition's folder asks for it there. It also draws every case of the earlier folders in its own edition,
// under names such as edition-1/cake/six, so it needs cases only for what it was the first to be released with.
// Its group edition-one holds some of those to edition 1 as well.
//
// # The record
//
// A line has the case's name and three sections:
//
//	cake/six drawing=5d41402a words=7d793037 warnings=0 | points=6 regions=31 | chord=0cc175b9 point=92eb5ffe
//
// The first has a digest of the whole drawing, one of the alt text, description and caption, and the number of
// warnings. The second has facts, a long one as # and a digest. The third has a digest for each family of anchors,
// which is those with the same first word. Only the facts and families on the line are compared, so a release may
// add others. Edition 1's lines were taken from its release, commit 421e998, and edition 2's from the commit that added them.
//
// Nothing rewrites the record, since a record that follows the code promises nothing. A better picture belongs to the
// edition not yet released. To correct a wrong one, put in the line that the failure prints, and give the reason in
// the commit. A new case fails too, in each edition that draws it, and prints its line:
// for a released edition, take that from the released code.
//
// To run one case or one group:
//
//	go test ./internal/frozen -run Editions/edition-1/cake/six
package frozen
