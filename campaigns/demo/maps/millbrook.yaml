format: 1
name: Millbrook
# Columns A to N from the left, rows 1 to 12 from the top. North is up.
# . open   = road   T woods   t orchard   # building   ~ deep water   , shallows
terrain: |
  TT....=.....TT
  T.....=.tt...T
  .##T..=.tt....
  ......=#......
  ......=.....T.
  ~~,,~~=~~~,,~~
  ......=.......
  .TT..#=.T.....
  .TTT..=.#.....
  ..=====....TT.
  ......=....TT.
  T.....=......T
heights: {K7: 1, K8: 1, L7: 1, L8: 1}
places:
  the bridge: G6
  the mill: H4
  the west ford: [C6, D6]
  the east ford: [K6, L6]
  Beacon Hill: [K7, K8, L7, L8]
  the orchard: I2-J3
