kind: triomino
size: 8
covered: [6, 3]
view: problem
caption: 'A board of side $2^3$ with one square covered, and a triomino.'
