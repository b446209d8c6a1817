# Points on a circle, cut along every chord.
kind: cake
points: 6         # or the places themselves, angles: [0, 50, 120, 180, 250, 310]
spacing: general  # no three chords meet; or equal
number: true      # shade: true tints the portions
expect: {regions: 31}
caption: 'Six points give \fact{regions} portions, not 32.'
