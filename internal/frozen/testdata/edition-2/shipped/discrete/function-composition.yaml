kind: graph
columns: [1 2 3, a b c d, x y z]
sets: [A, B, C]
edges: 1->b 2->a 3->d a->y b->x c->y d->z
expect: {edges: 7}
caption: 'The composition of $f\colon A \to B$ and $g\colon B \to C$ is a bijection, though neither of them is.'
