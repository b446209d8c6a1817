extends: kingdom.yaml
view: cases
caption: 'The shapes that work for each class of the king''s square.'
