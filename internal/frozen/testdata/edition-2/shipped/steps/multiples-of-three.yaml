# A state is the remainder of the binary number that has been read.
kind: automaton
edges: r0->r0:0 r0<->r1:1 r1<->r2:0 r2->r2:1
final: r0
input: '10101'
steps: all
