kind: lear
steps: all
expect: {steps: 5, cordelia: [1, 2, 6]}
caption: 'The king keeps square \fact{king}, and gives away the rest.'
