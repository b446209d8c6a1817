package naming

import (
	"strings"
	"testing"

	"bookfig/figures/internal/diag"
)

func expand(list string) string {
	items, err := List{Texts: strings.Split(list, ","), Place: func(int) diag.Pos { return diag.Pos{} }, Most: 20}.Expand()
	if err != nil {
		return "fault"
	}
	var names []string
	for _, item := range items {
		names = append(names, item.Name)
	}
	return strings.Join(names, ",")
}

var expansions = map[string]string{
	"a..e": "a,b,c,d,e", "A…C,x": "A,B,C,x", "ρ..τ": "ρ,σ,τ", "v_9..v_11": "v_9,v_10,v_11", "q0...q2": "q0,q1,q2", "1 to 3": "1,2,3",
	"$v_9$..$v_{11}$": "$v_9$,$v_{10}$,$v_{11}$", "08..10": "08,09,10", "1,to,3": "1,2,3", "x1'..x2'": "x1',x2'",
	"1,2,...,5": "1,2,3,4,5", "1,…,3": "1,2,3", "2,4,...,10": "2,4,6,8,10", `3,$\dots$,-1`: "3,2,1,0,-1", "a,c,...,g": "a,c,e,g",
	"1,2,...4": "1,2,3,4", "1,2...,4": "1,2,3,4", "x,1,...,3": "x,1,2,3", "1,2,...,3": "1,2,3",

	"2,3,5,7,...,19": "fault", "1,1,2,3,...,13": "fault",
	"1,2,4,...,16": "fault", "2,4,...,9": "fault", "1,2,...,1": "fault", "1,...,999999999": "fault", "a..z": "fault", "e..a": "fault",

	"1,2,...,n": "1,2,...,n", "2,4,...": "2,4,...", "...,0,1": "...,0,1", "a..5": "a..5", "../x": "../x", "go,to,bed": "go,to,bed",
	"wait...,no": "wait...,no", "1-5": "1-5",
}

func TestExpand(t *testing.T) {
	for list, want := range expansions {
		if got := expand(list); got != want {
			t.Errorf("%s: got %s, want %s", list, got, want)
		}
	}
}

func FuzzExpand(f *testing.F) {
	for list := range expansions {
		f.Add(list)
	}
	f.Fuzz(func(t *testing.T, list string) {
		if got := expand(list); strings.Count(got, ",") > 20+2*strings.Count(list, ",")+1 {
			t.Errorf("%q passes the limit: %s", list, got)
		}
	})
}
