kind: coins
coins: 9
fake: lighter
expect: {weighings: 2}
caption: 'Each weighing leaves a third of the suspects.'
