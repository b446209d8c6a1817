package logic

import (
	"fmt"
	"strconv"
	"strings"

	"bookfig/figures/internal/expr"
	"bookfig/figures/internal/kinds/internal/spoken"
	"bookfig/figures/internal/kinds/logic/internal/cover"
	"bookfig/internal/prose"
)

// maxModelsInAlt is how many rows the alt text spells out; the description has them all.
const maxModelsInAlt = 2

var valueWords = [...]string{cover.False: "false", cover.True: "true", cover.Either: "either"}

func nameInWords(name string) string { return strings.ReplaceAll(name, "_", " ") }

func inWords(n *expr.Node) string {
	return expr.Notation{Signs: expr.LogicInWords(), Name: nameInWords, Bracketed: true}.Write(n)
}

func (c column) inWords() string {
	if c.formula == nil {
		return "the function"
	}
	return inWords(c.formula)
}

func columnsInWords(columns []column) string {
	words := make([]string, len(columns))
	for i, c := range columns {
		words[i] = c.inWords()
	}
	return strings.Join(words, "; ")
}

func (l *figure) variablesInWords() string {
	if len(l.variables) == 0 {
		return "no variables"
	}
	return nameInWords(prose.List(l.names(), "and"))
}

// rowInWords returns "p is true and q is false".
func (l *figure) rowInWords(minterm int) string {
	var clauses []string
	for i, name := range l.names() {
		clauses = append(clauses, nameInWords(name)+" is "+valueWords[valueOf(minterm&l.bit(i) != 0)])
	}
	return prose.List(clauses, "and")
}

func (l *figure) describeTable(p progress) (alt, description string, err error) {
	size := fmt.Sprintf("A truth table in %s, with %s and %s to work out",
		l.variablesInWords(), prose.Count(len(l.shownMinterms()), "row"), prose.Count(len(p.columns), "column"))
	var state string
	switch p.filled {
	case len(p.columns):
		state, err = l.verdict()
	case 0:
		state = "Only the variables are filled in."
	default:
		state = fmt.Sprintf("It has %s filled in.", prose.Count(p.filled, "column"))
	}
	if err != nil {
		return "", "", err
	}
	alt = spoken.FirstThatFits(
		size+": "+columnsInWords(p.columns)+". "+state,
		size+", for "+columnsInWords(l.results())+". "+state,
		size+". "+state,
		size+".",
	)
	description, err = l.readOut(p)
	return alt, description, err
}

// verdict says what the finished table shows.
func (l *figure) verdict() (string, error) {
	found, err := l.mintermsWhere(cover.True)
	if err != nil {
		return "", err
	}
	subject := "The result is true"
	if len(l.formulas.Value) > 1 {
		same, err := l.equivalent()
		if err != nil || same {
			return fmt.Sprintf("The formulas are equivalent, and true in %s.", prose.Count(len(found), "row")), err
		}
		subject = "The formulas are all true"
	}
	switch {
	case len(found) == 0:
		return subject + " in no row.", nil
	case len(found) == len(l.shownMinterms()):
		return subject + " in every row.", nil
	case len(found) > maxModelsInAlt:
		return fmt.Sprintf("%s in %d rows.", subject, len(found)), nil
	}
	var rows []string
	for _, minterm := range found {
		rows = append(rows, "where "+l.rowInWords(minterm))
	}
	return fmt.Sprintf("%s in %s: %s.", subject, prose.Count(len(found), "row"), strings.Join(rows, ", and ")), nil
}

// readOut gives the headings, and each row as far as it is filled in.
func (l *figure) readOut(p progress) (string, error) {
	sentences := []string{"After the variables, the columns are: " + columnsInWords(p.columns) + "."}
	minterms := l.shownMinterms()
	if p.filled == 0 || len(minterms)*p.filled > spoken.MaxCells {
		return sentences[0], nil
	}
	for _, minterm := range minterms {
		var words []string
		for _, c := range p.columns[:p.filled] {
			values, err := c.values()
			if err != nil {
				return "", err
			}
			words = append(words, valueWords[values[minterm]])
		}
		where := "The only row"
		if len(l.variables) > 0 {
			where = "Where " + l.rowInWords(minterm)
		}
		sentences = append(sentences, where+": "+strings.Join(words, ", ")+".")
	}
	return strings.Join(sentences, " "), nil
}

func (l *figure) describeMap(f cover.Function, ringed []cover.Product, isWhole bool) (alt, description string) {
	var minterms [len(valueWords)][]string
	for minterm, value := range f {
		minterms[value] = append(minterms[value], strconv.Itoa(minterm))
	}
	cells := fmt.Sprintf("A Karnaugh map in %s, which is true in %d of its %d cells", l.variablesInWords(), countTrue(f), len(f))
	if either := len(minterms[cover.Either]); either > 0 {
		cells += fmt.Sprintf(" and may be either in %d", either)
	}
	description = spoken.SentenceIfAny("The true minterms are ", prose.List(minterms[cover.True], "and")) + " " +
		spoken.SentenceIfAny("It may be either at ", prose.List(minterms[cover.Either], "and"))
	description = strings.Join(strings.Fields(description), " ")
	if len(ringed) == 0 {
		return cells + ". Nothing is ringed.", description
	}
	var products []string
	for _, p := range ringed {
		products = append(products, inWords(l.formulaOf(p)))
	}
	rings := "So far it has " + prose.Count(len(ringed), "ring")
	if isWhole {
		rings = "A least cover has " + prose.Count(len(ringed), "ring")
	}
	inFull := rings + ": " + strings.Join(products, "; ") + "."
	return spoken.FirstThatFits(cells+". "+inFull, cells+". "+rings+"."), description + " " + inFull
}
