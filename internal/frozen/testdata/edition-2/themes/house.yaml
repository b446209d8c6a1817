# A book's own colours, language and wording.
palette: ['#8c1d40', '#ffc627', '#00796b']
language: de
words:
  steps-start: 'Zu Beginn'
  hanoi-move: '$#2 \to #3$'
styles:
  trail: {width: 2pt}
