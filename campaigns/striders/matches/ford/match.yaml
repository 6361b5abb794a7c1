format: 1
name: Withy Ford
map:
  # . open   = road   T woods   h hedge   - low wall   x wire   m mud   r rubble   ^ steep hill
  # s slow stream   f fast stream   ~ deep water   # building
  terrain: |
    .......=......
    .TT....=...^^.
    .T.....=...^^.
    ..---..=......
    .......=..rr..
    .......=..r#..
    ~~ffsss=sssff~
    ...mm..=......
    .......=.xxx..
    hhhhh..=......
    .......=....TT
    .......=....TT
    .......=......
    .......=......
  heights: {L2: 1, M2: 1, L3: 1, M3: 1}
  mines: {G9: hasty, I9: hasty}
  places:
    the bridge: H7
    the mill: L6
victory: {mode: elimination, turn_limit: 20}
deploy:
  Docker: {at: H14, facing: N}
  Stilts: {at: C13, facing: N}
  Peewit: {at: K14, facing: N}
  Dobbin: {at: D1, facing: S}
  Scarab: {at: J1, facing: S}
  Porter: {at: H1, facing: S}
