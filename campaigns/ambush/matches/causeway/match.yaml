format: 1
name: The Causeway
map:
  # . open   = road   T woods   h hedge   ~ deep water   , shallows   # building
  terrain: |
    ......=......
    ..#...=......
    ......=...TT.
    .TT...=..TTT.
    .TTT..=......
    ......=..hh..
    ~,~~~~=~~~~,~
    ~,~~~~=~~~~,~
    ......=......
    ..hh..=...T..
    ......=...TT.
    .T....=......
    ......=......
    ......=......
  places:
    the causeway: [G7, G8]
    the west ford: [B7, B8]
    the east ford: [L7, L8]
    the farm: C2
victory: {mode: flag, turn_limit: 30}
deploy:
  Anvil: {at: G13, facing: N}
  Bellows: {at: F14, facing: N, flag: true}
  Cinder: {at: I14, facing: N}
  Stoat: {at: D5, facing: SE, status: camouflaged}
  Weasel: {at: J4, facing: S, flag: true}

# The opening report prints a digest of each secret event, and nothing else of it.
events:
  - name: the mine
    secret: yes
    when: {unit: {team: Column, enters: the causeway}}
    do:
      - {say: "The road erupts under {unit}."}
      - {hit: it, result: track shot off}
      - {ground: shell holes, at: here}
  - name: the farmer's cans
    secret: yes
    when: {unit: {at: B1-D3, moving: no}}
    do:
      - {say: "The farmer has been hoarding, and {unit} helps itself."}
      - {supply: it}
