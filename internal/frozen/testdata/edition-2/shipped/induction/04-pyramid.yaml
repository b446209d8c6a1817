kind: trapezium
size: 6
view: problem
unit: 7mm
expect: {cells: 36}
caption: 'A pyramid of \fact{cells} triangles, and a trapezium of three.'
