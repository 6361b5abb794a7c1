# A map that any match can use by this file's name. `tankery map` draws it.
format: 1
name: The meadow

# One symbol to a tile, north at the top. Columns are A, B, C... from the left, rows 1, 2, 3... from the top.
#   . open   = road   T woods   # building   ~ deep water   , shallows   h hedge   R ruins
# Woods and buildings block sight. Buildings and deep water stop vehicles.
terrain: |
  .....=......
  .....=......
  ..TT.=...T..
  ..TT.=..TT..
  .....=#.....
  ======......
  ......======
  .....#=.....
  ..TT..=.TT..
  ..T...=.TT..
  ......=.....
  ......=.....

heights:                     # all other ground is at 0
  K5: 1
  B8: 1

places:                      # names that players can use in orders; a tile, a list or a rectangle
  the mill: G5
  the barn: F8
  the bend: F6-G7

zones:                       # where teams deploy when a match leaves that to their players
  south: A11-L12
  north: A1-L2
