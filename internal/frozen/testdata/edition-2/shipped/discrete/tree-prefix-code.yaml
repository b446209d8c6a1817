kind: graph
edges: r-e:0 r-p:1 p-q:0 p-s:1 q-a:0 q-t:1 s-n:0 s-o:1
labels: {r: '', p: '', q: '', s: ''}
layout: tree
expect: {edges: 8}
caption: 'A prefix code. The path to a letter spells its code: $e$ is 0 and $t$ is 101.'
