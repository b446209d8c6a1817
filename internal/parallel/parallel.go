// Package parallel shares work among cores.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Run runs tasks 0 to n-1 on at most the given number of cores, and
// starts no more after one fails. A task's panic is raised again in the caller,
// who can report it against the one spec.
func Run(n, cores int, task func(i int) error) error {
	var (
		workers  sync.WaitGroup
		next     atomic.Int64
		mu       sync.Mutex
		failure  error
		panicked any
	)
	for range min(n, cores, runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			var err error
			defer func() {
				value := recover()
				next.Store(int64(n))
				mu.Lock()
				defer mu.Unlock()
				if value != nil {
					panicked = value
				}
				if failure == nil {
					failure = err
				}
			}()
			for i := next.Add(1) - 1; i < int64(n); i = next.Add(1) - 1 {
				err = task(int(i))
				if err != nil {
					return
				}
			}
		})
	}
	workers.Wait()
	if panicked != nil {
		panic(panicked)
	}
	return failure
}
