format: 1
name: The Tannery
map:
  # . open   = road   T woods   # building   D door   R ruins   h hedge   U trench
  # ~ deep water   , shallows   b bog
  terrain: |
    TT.....=......
    T..##..=...TT.
    ...#D..=....T.
    .......=.RR...
    ....UUU=.R....
    .......=......
    ~~~~~~~=~~,,~~
    .......=..b...
    .hhhh..=......
    ......#=...TT.
    .TT...#=...TT.
    .TT....=......
    .......=......
    .......=......
  floors: {J4: 2, J5: 1, K4: 1}
  heights: {B13: 1, C13: 1}
  places:
    the bridge: H7
    the ford: [K7, L7]
    the tannery: [J4, K4, J5]
victory: {mode: hold, tiles: [H7], turns: 4, turn_limit: 15}
deploy:
  Bullock: {at: F12, facing: N}
  Wagon: {at: H14, facing: N}
  Foxes: {aboard: Wagon}          # a whole squad, by its name
  Sable: {at: C8, facing: N}
  Porter: {at: I2, facing: S}
  Tinker: {at: M1, facing: S}
  Badgers: {at: F2, facing: S}    # the leader's tile; the rest gather round him
  Vesna: {at: J5, facing: S, stance: kneeling}
  Zelenka: {aboard: Porter}
