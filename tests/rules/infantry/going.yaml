given:
  rules: {modules: [terrain]}
  units: {Abel: {at: A1}, Zed: {at: H1}}
  map: {terrain: "........"}
cases:
- {rule: an advance is two tiles, orders: {Abel: {to: G1}}, after: {Abel: {at: C1}}}
- rule: the double is four tiles, and forfeits the shot
  map: {terrain: ".........."}
  units: {Zed: {at: J1}}
  orders: {Abel: {to: G1, tasks: [{kind: double}], targets: [Zed]}}
  events: [{type: no_shot, reason: he went at the double}]
  after: {Abel: {at: E1}}
- rule: slow going halves an advance
  map: {terrain: ".bb....."}
  orders: {Abel: {to: G1}}
  events: [{type: pace, tiles: 1, causes: [slow going]}]
  after: {Abel: {at: B1}}
- rule: the double through shallows is two tiles
  map: {terrain: ".,,,...."}
  orders: {Abel: {to: G1, tasks: [{kind: double}]}}
  after: {Abel: {at: C1}}
- rule: the worst going entered sets the whole move, so he stops before it
  map: {terrain: "..h....."}
  orders: {Abel: {to: G1}}
  events: [{type: move, short: the hedge ahead will take a move of its own}]
  after: {Abel: {at: B1}}
- rule: woods allow no double, and so cost no shot
  map: {terrain: ".TT....."}
  orders: {Abel: {to: G1, tasks: [{kind: double}], targets: ["*"]}}
  events: [{type: pace, tiles: 1, no_double: true}, {type: no_shot, reason: no target}]
  after: {Abel: {at: B1}}
- rule: only the tiles entered count
  map: {terrain: "T......."}
  orders: {Abel: {to: G1}}
  after: {Abel: {at: C1}}
- rule: a road is quick from end to end, and the double is twice its three tiles
  map: {terrain: "============"}
  units: {Zed: {at: L1}}
  orders: {Abel: {to: K1}}
  after: {Abel: {at: D1}}
  then: [{orders: {Abel: {to: K1, tasks: [{kind: double}]}}, after: {Abel: {at: J1}}}]
- rule: in the first edition it adds one tile to the double
  rules: {edition: 1}
  map: {terrain: "============"}
  units: {Zed: {at: L1}}
  orders: {Abel: {to: K1, tasks: [{kind: double}]}}
  after: {Abel: {at: F1}}
- rule: two stretches of road are not quick
  map: {terrain: "==.====="}
  orders: {Abel: {to: G1}}
  after: {Abel: {at: C1}}
- rule: a move may leave the road and come back to it
  map: {terrain: "=..=.... .==....."}
  orders: {Abel: {via: [B1], to: D1}}
  after: {Abel: {at: D1}}
- {rule: uphill is slow, map: {heights: {B1: 1, C1: 1}}, orders: {Abel: {to: G1}}, after: {Abel: {at: B1}}}
- {rule: downhill is quick, map: {heights: {A1: 1}}, orders: {Abel: {to: G1}}, after: {Abel: {at: D1}}}
- rule: woods override the slope
  map: {terrain: ".TT.....", heights: {A1: 1}}
  orders: {Abel: {to: G1}}
  after: {Abel: {at: B1}}
- rule: a high wall must be the first step of a move
  map: {terrain: "..|....."}
  orders: {Abel: {to: G1, tasks: [{kind: double}]}}
  after: {Abel: {at: B1}}
  then: [{orders: {Abel: {to: G1, tasks: [{kind: double}]}}, after: {Abel: {at: D1}}}]
- rule: very slow going is never quicker than slow
  rules: {options: {terrain: {evasion: 3}}}
  map: {terrain: ".H......"}
  orders: {Abel: {to: G1}}
  after: {Abel: {at: B1}}
- rule: a sheer wall cannot be crossed
  map: {terrain: "..X....."}
  orders: {Abel: {to: G1}}
  events: [{type: move, short: no way}]
- rule: a door is slow going
  rules: {options: {terrain: {advance: 4}}}
  map: {terrain: ".D##...."}
  orders: {Abel: {to: D1, tasks: [{kind: double}]}}
  after: {Abel: {at: C1}}
- rule: a blank wall is very slow going
  rules: {options: {terrain: {advance: 4}}}
  map: {terrain: ".###...."}
  orders: {Abel: {to: D1}}
  after: {Abel: {at: B1}}
- rule: a river one tile wide is crossed only at the double, from the bank
  map: {terrain: "..~....."}
  orders: {Abel: {to: E1, tasks: [{kind: double}]}}
  after: {Abel: {at: B1}}
  then:
  - {orders: {Abel: {to: E1}}, after: {Abel: {at: B1}}}
  - {orders: {Abel: {to: E1, tasks: [{kind: double}]}}, after: {Abel: {at: D1, out: null}}}
- rule: a chasm two tiles wide is not crossed at all
  map: {terrain: ".VV....."}
  orders: {Abel: {to: E1, tasks: [{kind: double}]}}
  after: {Abel: {at: A1}}
- rule: a man who is stopped in lava dies
  map: {terrain: ".L......"}
  units: {Zed: {at: D1}}
  orders: {Abel: {to: C1, tasks: [{kind: double}]}, Zed: {to: C1}}
  dice: {abel/driving: 1, zed/driving: 6}
  events: [{type: death, unit: Abel, cause: lava}]
- rule: he does not leap at a bank that is taken
  map: {terrain: ".~......"}
  units: {Baker: {at: C1}}
  orders: {Abel: {to: C1, tasks: [{kind: double}]}}
  after: {Abel: {at: A1, out: null}}
- rule: a floor of a ruin takes his whole move going up
  map: {terrain: "RR......", floors: {A1: 2, B1: 2}}
  orders: {Abel: {to: B1, tasks: [{kind: floor, what: top}]}}
  then:
  - orders: {Abel: {to: B1, tasks: [{kind: floor, what: top}]}}
  - orders: {Abel: {to: B1, tasks: [{kind: floor, what: top}]}}
    after: {Abel: {at: B1, modules: {terrain: {floor: 2}}}}
- rule: coming down is quick, and what is left takes him on at either level
  map: {terrain: "RRRR....", floors: {A1: 1, B1: 1}}
  units: {Abel: {modules: {terrain: {floor: 1}}}}
  orders: {Abel: {to: G1, tasks: [{kind: double}]}}
  events: [{type: climb, before: 1, floor: 0}]
  after: {Abel: {at: C1}}
- rule: there is no climbing where there is no floor
  orders: {Abel: {tasks: [{kind: floor, what: up}]}}
  events: [{type: idle, task: climb, reason: A1 has no upper floor}]
- rule: a floor is a height
  map: {terrain: "R.......", floors: {A1: 1}}
  units: {Abel: {modules: {terrain: {floor: 1}}}, Zed: {at: E1}}
  orders: {Zed: {targets: [Abel]}}
  events: [{type: shot, factors: {medium: 2, uphill: 2, cover: 1}}]
- rule: a campaign may class the ground its own way
  rules: {options: {terrain: {ground: {snow: open}}}}
  map: {terrain: ".nn....."}
  orders: {Abel: {to: G1}}
  after: {Abel: {at: C1}}
- rule: the going is nothing to a tank
  map: {terrain: ".TTbb..."}
  units: {Abel: {kind: tank}}
  orders: {Abel: {to: G1}}
  after: {Abel: {at: E1}}
