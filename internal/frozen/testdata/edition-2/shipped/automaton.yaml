# A finite automaton, from its edges; or write regex: '(a|b)*abb' instead.
kind: automaton
edges: q1->q1:0 q1->q2:1 q2->q2:1 q2->q3:0 q3->q2:0,1
start: q1
final: q2
input: '1101'  # add `steps: all` for frames, or try solve: minimise
rejects: ['0', '10', '101000']
caption: 'The word 1101 is \fact{result}.'
