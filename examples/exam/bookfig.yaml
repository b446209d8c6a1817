edition: 2
