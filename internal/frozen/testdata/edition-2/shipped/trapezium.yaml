# A pyramid of triangles, tiled with trapeziums of three.
kind: trapezium
size: 6         # unless 3 divides it, one triangle is covered: apex, or [row, position]
view: solution  # or problem, or step
expect: {pieces: 12}
caption: 'A pyramid of side \fact{size} takes \fact{pieces} trapeziums.'
