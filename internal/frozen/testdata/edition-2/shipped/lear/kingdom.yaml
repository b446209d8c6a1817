kind: lear
view: problem
expect: {tilings: 40}
caption: 'The kingdom, its squares numbered.'
