package logic

import (
	"testing"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/expr"
	"bookfig/figures/internal/kinds/logic/internal/cover"
)

func TestAWrongColumnIsRefused(t *testing.T) {
	formula, err := expr.Logic().Parse(diag.Text{Value: "p -> q"})
	if err != nil {
		t.Fatal(err)
	}
	l := &figure{variables: []diag.Text{{Value: "p"}, {Value: "q"}}}
	if err := l.checkColumn(formula, cover.Function{1, 1, 0, 1}); err != nil {
		t.Error(err)
	}
	if l.checkColumn(formula, cover.Function{1, 0, 1, 1}) == nil {
		t.Error("the converse passed")
	}
}
