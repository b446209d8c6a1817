package families

// This file makes Hasse diagrams. The divisors of a number and the subsets of a set are both products of chains.

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bookfig/figures/internal/kinds/internal/edgelist"
	"bookfig/figures/internal/spec"
	"bookfig/internal/prose"
)

func (f *Family) readDivisors(n *spec.Node) error {
	const largest = 1_000_000_000
	if n.Text == "" {
		return n.Pos.Errorf("this family takes 1 number").Hintf("write divisors 60")
	}
	number, err := spec.Int(1, largest).Parse(n)
	if err != nil {
		return err
	}
	primes, powers := factorise(number)
	f.Title = fmt.Sprintf("the divisors of %d, ordered by divisibility", number)
	value := func(heights []int) int {
		divisor := 1
		for i, height := range heights {
			for range height {
				divisor *= primes[i]
			}
		}
		return divisor
	}
	elements := product(powers)
	slices.SortFunc(elements, func(a, b []int) int { return value(a) - value(b) })
	for _, heights := range elements {
		f.Names = append(f.Names, strconv.Itoa(value(heights)))
	}
	f.hasse(elements)
	return nil
}

func factorise(number int) (primes, powers []int) {
	for p := 2; number > 1; p++ {
		if p*p > number {
			p = number
		}
		power := 0
		for ; number%p == 0; number /= p {
			power++
		}
		if power > 0 {
			primes, powers = append(primes, p), append(powers, power)
		}
	}
	return primes, powers
}

// readSubsets reads the size of the set, or its members.
func (f *Family) readSubsets(n *spec.Node) error {
	const mostMembers = 12
	text := strings.Trim(n.Text, "{}")
	if size, err := strconv.Atoi(text); err == nil && size > 0 && text == n.Text {
		text = "1.." + strconv.Itoa(min(size, mostMembers+1))
	}
	words, err := readKeys(n.Word(text), "subsets 3, or subsets a b c")
	switch {
	case err != nil:
		return err
	case len(words) == 1 && text == n.Text && spec.IsNumber(text):
		return n.Expected("a whole number from 1").Hintf("write subsets 3, or subsets a b c")
	case len(words) > mostMembers:
		return n.Pos.Errorf("this graph is too large: the limit is %d members", mostMembers).Hintf("use a smaller set")
	}
	if err := checkDistinct(words, texts(words), "name each member once"); err != nil {
		return err
	}
	f.Title = "the subsets of a set of " + prose.Count(len(words), "element") + ", ordered by inclusion"
	elements := product(slices.Repeat([]int{1}, len(words)))
	slices.SortFunc(elements, func(a, b []int) int { return cmp.Or(sum(a)-sum(b), slices.Compare(b, a)) })
	for _, heights := range elements {
		var members []string
		for i, w := range words {
			if heights[i] == 1 {
				members = append(members, w.Text)
			}
		}
		f.Names = append(f.Names, "{"+strings.Join(members, ",")+"}")
	}
	f.hasse(elements)
	// Between the edges there is no room for a dot and a set beside it.
	f.Naming = NamesAlone
	return nil
}

func texts(words []edgelist.Word) []string {
	list := make([]string, len(words))
	for i, w := range words {
		list[i] = w.Text
	}
	return list
}

func sum(numbers []int) (total int) {
	for _, n := range numbers {
		total += n
	}
	return total
}

// product lists every way to choose a height from 0 to the top of each chain.
func product(tops []int) [][]int {
	elements := [][]int{nil}
	for _, top := range tops {
		var longer [][]int
		for _, heights := range elements {
			for height := range top + 1 {
				longer = append(longer, append(slices.Clone(heights), height))
			}
		}
		elements = longer
	}
	return elements
}

// hasse joins each element to those that are one higher in one chain.
func (f *Family) hasse(elements [][]int) {
	f.Title += ", as a Hasse diagram"
	f.Flow = "up"
	f.Naming = NamesBeside
	number := map[string]int{}
	for v, heights := range elements {
		number[fmt.Sprint(heights)] = v
	}
	for v, heights := range elements {
		for chain := range heights {
			above := slices.Clone(heights)
			above[chain]++
			if w, ok := number[fmt.Sprint(above)]; ok {
				f.join(v, w)
			}
		}
	}
}
