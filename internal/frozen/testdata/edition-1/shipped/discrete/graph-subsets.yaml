kind: graph
edges: >-
  {}-{a}-{a,b}-{a,b,c} {}-{b}-{b,c}-{a,b,c} {}-{c}-{a,c}-{a,b,c}
  {a}-{a,c} {b}-{a,b} {c}-{b,c}
rows: ['{a,b,c}', '{a,b} {a,c} {b,c}', '{a} {b} {c}', '{}']
names: inside
expect: {vertices: 8, edges: 12}
caption: 'The subsets of $\{a, b, c\}$, ordered by inclusion.'
