# The two lightest trees are merged until one is left.
kind: graph
family: huffman a:8 b:3 c:2 d:4
steps: all
expect: {cost: 31}
