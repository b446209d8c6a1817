kind: trapezium
size: 5
solution: |
  .........
  ...aaa...
  ..bccdd..
  .bbecfdg.
  hhheeffgg
