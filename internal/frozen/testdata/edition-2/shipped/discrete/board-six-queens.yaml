kind: board
size: 6
shade: chess
solve: queens
view: all
unit: 4mm
expect: {solutions: 4}
caption: 'Six queens can be placed in just \fact{solutions} ways.'
