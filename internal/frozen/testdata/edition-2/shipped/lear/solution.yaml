extends: kingdom.yaml
view: solution
expect: {answers: 1, king: 5, cordelia: [1, 2, 6], daughters: 5}
caption: 'The king keeps square \fact{king}. Cordelia''s squares add up to \fact{total}.'
