# A king keeps one square and divides the rest into congruent pieces.
kind: lear
size: 4         # king, daughters or cordelia would set the teaser's clues aside
view: solution  # or problem, cases or all
expect: {king: 5, cordelia: [1, 2, 6]}
caption: 'The king keeps square \fact{king}, and Cordelia''s squares add up to \fact{total}.'
