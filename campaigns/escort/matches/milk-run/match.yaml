format: 1
name: The Milk Run
map:
  # . open   = road   T woods   t orchard   # building   R ruins
  terrain: |
    .....=......
    .TT..=...tt.
    .TT..=...tt.
    .....=......
    ...#.=..R...
    .....=....TT
    tt...=.#..TT
    tt.=====....
    ...=...=....
    .T.=.TT=..R.
    .T.=.TT=....
    ...=====..T.
    .....=....T.
    ..#..=......
    .....=..tt..
    .....=......
  places:
    the depot: D1-H1
    the copse: F10-G11
# Churn's side wins when it ends a turn at the depot, and loses if it is knocked out or late.
victory: {mode: escort, unit: Churn, tiles: the depot, turn_limit: 10}
deploy:
  Churn: {at: F16, facing: N}
  Cheddar: {at: E15, facing: N}
  Stilton: {at: G15, facing: N}
  Turpin: {at: C3, facing: S}
  Bess: {at: J3, facing: S}

events:
  - when: {turn: 3}
    do:
      - {say: An engine is heard in the east.}
      - {reinforce: {Latecomer: {team: Highwaymen, vehicle: Panzer II, at: L8, facing: W}}}
  - name: the depot's mechanics
    when: {unit: {name: Churn, enters: A1-L7}}
    do:
      - {say: Mechanics run out from the depot to meet the convoy.}
      - {mend: friends, radius: 2}
