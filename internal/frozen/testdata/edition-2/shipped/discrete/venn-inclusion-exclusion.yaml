kind: venn
sets: [French, German]
universe: Students
labels: {French minus German: 14, French and German: 6, German minus French: 9, not (French or German): 11}
caption: 'Of 40 students, 20 take French and 15 German; $20 + 15 - 6 = 29$ take at least one.'
