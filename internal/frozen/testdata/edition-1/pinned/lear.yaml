kind: lear
solution: |
  aabb
  .acb
  dcce
  ddee
