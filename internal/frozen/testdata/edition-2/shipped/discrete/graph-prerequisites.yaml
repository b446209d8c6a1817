kind: graph
edition: 2
edges: >-
  Calculus->"Linear Algebra"->"Machine Learning"
  Calculus->Probability->"Machine Learning"
  "Discrete Mathematics"->Probability
  "Discrete Mathematics"->Algorithms->"Machine Learning"
  Programming->"Data Structures"->Algorithms->Complexity
  "Discrete Mathematics"->Complexity
shape: box
caption: An arrow leads from each course to those that need it.
