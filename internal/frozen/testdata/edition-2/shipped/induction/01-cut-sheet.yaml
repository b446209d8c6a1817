kind: plane
lines: 7
regions: 22
expect: {regions: 22}
caption: 'A sheet cut by \fact{lines} straight lines, coloured so that no two neighbouring regions are alike.'
