kind: crossing
travellers: A B C D
boat: 2
times: {A: 1, B: 2, C: 5, D: 10}
expect: {time: 17}
caption: 'The two slowest cross together, and all are over in \fact{time} minutes.'
