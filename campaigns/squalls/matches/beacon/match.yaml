format: 1
name: The Beacon
map:
  # . open   T woods   R ruins   m mud
  terrain: |
    .............
    ..TT.........
    ..TT.....R...
    .............
    ....mm.mm..T.
    .R.........T.
    .....R.R.....
    .T.........R.
    .T..mm.mm....
    .............
    ...R.....TT..
    .........TT..
    .............
  heights: {F7: 1, G7: 1, H7: 1}
  places:
    the beacon: F7-H7
# A turn alone on the beacon scores 1, and each enemy put out scores 2.
victory: {mode: points, tiles: the beacon, knockout: 2, points: 6, turn_limit: 12}
deploy:
  Pipit: {at: E13, facing: N}
  Linnet: {at: I13, facing: N}
  Tern: {at: I1, facing: S}
  Skua: {at: E1, facing: S}

events:
  - {when: {turn: 2}, do: [{weather: rain}]}
  - when: {turn: 3}
    do:
      - {say: "The sky goes black, and the wind gets up."}
      - {weather: storm, turns: 3}
  - name: the mire
    repeat: yes              # for every unit, in every turn
    when: {weather: [rain, storm], unit: {ground: mud, moving: yes}}
    do:
      - test: driving
        difficulty: difficult
        fail: [{status: stuck, turns: 2}]
  - name: lightning
    when: {turn: 5}
    do:
      - {say: Lightning strikes the beacon.}
      - {hit: the beacon, damage: 1, armour: top}
