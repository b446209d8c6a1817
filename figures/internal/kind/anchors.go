package kind

import (
	"strconv"
	"sync"

	"bookfig/figures/internal/scene"
)

// AnchorNumbers reads an anchor's words as so many numbers from 0 upwards.
func AnchorNumbers(words []string, count int) (numbers []int, ok bool) {
	for _, word := range words {
		n, err := strconv.Atoi(word)
		if err != nil || n < 0 {
			return nil, false
		}
		numbers = append(numbers, n)
	}
	return numbers, len(numbers) == count
}

// AnchorIndices reads an anchor's words as so many numbers from 1 to most, and counts them from 0.
func AnchorIndices(words []string, count, most int) (numbers []int, ok bool) {
	numbers, ok = AnchorNumbers(words, count)
	for i, n := range numbers {
		ok = ok && n >= 1 && n <= most
		numbers[i] = n - 1
	}
	return numbers, ok
}

// LazyPart returns the family of one part, which is worked out only if it is asked for.
func LazyPart(name string, part func() (scene.Part, error)) scene.Family {
	part = sync.OnceValues(part)
	family := scene.Family{
		Name: name,
		Find: func(words []string) (scene.Part, error) {
			if len(words) > 0 {
				return scene.Part{}, scene.Missing(name, words).Hintf("write just %s", name)
			}
			return part()
		},
	}
	return Offering(family)
}

// Span is the whole numbers from First to Last.
type Span struct{ First, Last int }

// Offering lets the preview point at a family's parts: those that Find knows, given a number from each span.
func Offering(family scene.Family, spans ...Span) scene.Family {
	var try func(words []string, yield func(scene.Part) bool) bool
	try = func(words []string, yield func(scene.Part) bool) bool {
		if len(words) == len(spans) {
			part, err := family.Find(words)
			return err != nil || yield(part)
		}
		span := spans[len(words)]
		for n := span.First; n <= span.Last; n++ {
			if !try(append(words, strconv.Itoa(n)), yield) {
				return false
			}
		}
		return true
	}
	family.All = func(yield func(scene.Part) bool) { try(nil, yield) }
	family.Unprinted = true
	return family
}
