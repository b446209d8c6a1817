# Capitals are husbands. No wife may be with another man unless her own is there.
edition: 2
kind: crossing
travellers: A B C a b c
unsafe:
  - a and not A and (B or C)
  - b and not B and (A or C)
  - c and not C and (A or B)
expect: {crossings: 11}
caption: 'Three couples cross in \fact{crossings} trips.'
