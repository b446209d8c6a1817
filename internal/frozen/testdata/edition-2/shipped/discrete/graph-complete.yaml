kind: graph
each: {family: [complete 3, complete 4, complete 5, complete 6]}
label: '$K_{\fact{vertices}}$'
expect: {edges: [3, 6, 10, 15]}
caption: 'The complete graph $K_n$ has $\binom{n}{2}$ edges.'
