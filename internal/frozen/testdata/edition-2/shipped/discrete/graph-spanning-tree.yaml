kind: graph
edges:
  - Ayr-Bute:7 Ayr-Coll:5 Bute-Coll:9 Bute-Eigg:8
  - Coll-Eigg:6 Coll-Iona:11 Eigg-Iona:4 Eigg-Mull:10 Iona-Mull:3
solve: spanning-tree
expect: {spanning-tree: 25}
caption: 'The cheapest network that links all six places costs \fact{spanning-tree}.'
