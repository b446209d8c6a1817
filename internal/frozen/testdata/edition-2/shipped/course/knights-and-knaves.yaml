# A letter is true if that islander is a knight, and so just when what the islander says is true.
kind: logic
formula: (A <-> B) and (B <-> (A xor B))
shade: models
expect: {models: 1}
caption: '$A$ says that $B$ is a knight, and $B$ that they are of opposite kinds. Only one row fits: both are knaves.'
