kind: board
shade: chess
each: {items: [♞.♞ ... ♘.♘, ♘.♘ ... ♞.♞]}
between: '$\longrightarrow$'
caption: 'Guarini’s puzzle: exchange the black knights with the white.'
