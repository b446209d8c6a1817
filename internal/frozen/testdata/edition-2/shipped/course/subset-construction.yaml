# The second symbol from the end is 1: an automaton that guesses, and one that need not.
kind: automaton
edges: p->p:0,1 p->q:1 q->r:0,1
final: r
solve: determinise
each: {view: [problem, solution]}
align: middle
caption: 'Only \fact{states} subsets can be reached.'
