kind: cake
angles: [116.9, 183.1, 236.9, 303.1, 356.9, 63.1]
number: true
