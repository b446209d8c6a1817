// Package tex parses labels and captions: plain text with TeX maths between dollar signs.
// It expands macros and facts, and knows nothing of fonts.
//
// Its tree has four readers. To add a command, see to these:
//
//   - The parser: a symbol is a pair in symbolLists, and any other command is a line in makeHandlers.
//     Outside maths, a symbol is a pair in textsymbols.go.
//   - LaTeX: a command whose arguments are maths is written from its Call, with no new code. If it needs a
//     package, name it in latex/packages.go. One that takes anything else needs a case in latex's Writer.call.
//   - Only for a new type of Node: a case each in the typesetter's engine.nucleus, in mathml's node and in plainNode.
//
// The tests try every command and symbol in the tables, so they need no new line.
package tex
