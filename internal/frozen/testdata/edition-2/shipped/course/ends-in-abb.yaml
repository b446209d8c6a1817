# The minimal deterministic automaton of a regular expression.
kind: automaton
regex: '(a|b)*abb'
accepts: [abb, bababb]
rejects: [ε, ab, abba]
caption: 'No deterministic automaton for $(a \mid b)^*abb$ has fewer than \fact{least-states} states.'
