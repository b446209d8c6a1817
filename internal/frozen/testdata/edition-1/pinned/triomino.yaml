kind: triomino
size: 7
solution: |
  .aabbcc
  ddabecf
  dgheeff
  gghhijj
  kklliij
  mknlopp
  mmnnoop
