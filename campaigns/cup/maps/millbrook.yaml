# The same from either end, so that neither zone is the better one.
format: 1
name: Millbrook
# . open   T woods   # building   = road   ~ deep water   , shallows
terrain: |
  ........=........
  ........=......TT
  TT......=.......T
  TTT.....=..TT....
  ....#...=..TTT...
  ...##...=........
  .......#=#....T..
  ~~,....===..#..~~
  .~,,~~.=#=.~~,,~.
  ~~..#..===....,~~
  ..T....#=#.......
  ........=...##...
  ...TTT..=...#....
  ....TT..=.....TTT
  T.......=......TT
  TT......=........
  ........=........
heights: {O6: 1, P6: 1, B12: 1, C12: 1}
places:
  the market: [H9, J9]
  the west ford: [C9, D9]
  the east ford: [N9, O9]
  the mill: E10
  the chapel: M8
  Gallows Hill: [O6, P6]
  Beacon Hill: [B12, C12]
zones:                       # a fixture's teams take these in order
  north: D1-N2
  south: D16-N17
