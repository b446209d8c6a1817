# Flow over capacity. The last step strikes a least cut through.
kind: graph
edges: s->a:6 s->b:5 a->b:2 a->c:4 b->d:7 d->c:3 c->t:8 d->t:3
solve: max-flow s t
steps: all
expect: {flow: 10}
