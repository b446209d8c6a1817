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
	return scene.Family{
		Name: name,
		Find: func(words []string) (scene.Part, error) {
			if len(words) > 0 {
				return scene.Part{}, scene.Missing(name, words).Hintf("write just %s", name)
			}
			return part()
		},
	}
}
