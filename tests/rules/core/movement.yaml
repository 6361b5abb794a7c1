given:
  units: {Abel: C10 N, Misha: L1 S}
cases:
- rule: 40 km/h is four tiles
  orders: {Abel: {to: C1}}
  events: [{type: move, unit: Abel, path: [C9, C8, C7, C6], to: C1, short: out of reach}]
  after: {Abel: {at: C6, moved: true}}
- rule: half a tile of speed rounds up
  units: {Abel: {at: C10, model: {speed_kmh: 45}}}
  orders: {Abel: {to: C1}}
  after: {Abel: {at: C5}}
- rule: less than half rounds down
  units: {Abel: {at: C10, model: {speed_kmh: 44}}}
  orders: {Abel: {to: C1}}
  after: {Abel: {at: C6}}
- rule: the slowest tank still goes one tile
  units: {Abel: {at: C10, model: {speed_kmh: 3}}}
  orders: {Abel: {to: C1}}
  after: {Abel: {at: C9}}
- rule: diagonals count one, and a tank faces its last step
  orders: {Abel: {to: G6}}
  events: [{type: move, path: [D9, E8, F7, G6], short: null}]
  after: {Abel: {facing: NE}}
- rule: diagonals may count 1-2-1
  rules: {diagonals: alternating}
  orders: {Abel: {to: G6}}
  after: {Abel: {at: F7}}
- rule: an ordered facing wins over the last step
  orders: {Abel: {to: C8, face: SW}}
  after: {Abel: {at: C8, facing: SW}}
- rule: a pivot is no move
  orders: {Abel: {face: E}}
  after: {Abel: {at: C10, facing: E, moved: false}}
- rule: facing a unit means where it ends up
  units: {Misha: G6 S}
  orders: {Abel: {face_unit: Misha}, Misha: {to: G10}}
  after: {Abel: {facing: E}}
- rule: reversing keeps the facing, at full speed
  units: {Abel: C5 N}
  orders: {Abel: {to: C9, reverse: true}}
  after: {Abel: {at: C9, facing: N}}
- rule: waypoints are followed
  orders: {Abel: {via: [E10], to: E8}}
  events: [{type: move, path: [D10, E10, E9, E8]}]
- rule: the shortest way goes round a building
  map: {terrain: "..... .##.. ..... ....."}
  units: {Abel: C3 N, Misha: A4 S}
  orders: {Abel: {to: C1}}
  events: [{type: move, path: [D2, C1]}]
- rule: no squeezing between two blocked corners
  map: {terrain: "#.... .#... ..#.. ....."}
  units: {Abel: A2 N, Misha: E1 S}
  orders: {Abel: {to: B1}}
  events: [{type: move, path: [B3, C4, D3, C2], short: out of reach}]
- rule: with no way there it goes as near as it can
  map: {terrain: "..~.. ..~.. ..~.."}
  units: {Abel: A2 E, Misha: E1 S}
  orders: {Abel: {to: E2}}
  events: [{type: move, path: [B2], short: no way}]
- rule: woods and hills do not slow a tank
  map: {terrain: ".TT,. .....", heights: {C1: 2}}
  units: {Abel: A1 E, Misha: A2 S}
  orders: {Abel: {to: E1}}
  after: {Abel: {at: E1}}
- rule: a wreck blocks
  map: {terrain: "..... ##### ....."}
  units: {Abel: A1 E, Baker: {at: C1, out: exploded}, Misha: E3 S}
  orders: {Abel: {to: E1}}
  after: {Abel: {at: B1}}
- rule: a driver goes round a parked tank
  units: {Baker: C8 N}
  orders: {Abel: {to: C6}}
  after: {Abel: {at: C6}, Baker: {at: C8}}
- rule: a parked tank holds its tile without a roll
  units: {Misha: C7 S}
  orders: {Abel: {to: C7}}
  events: [{type: move, path: [C9, C8], short: blocked, blocker: Misha}]
  never: [{type: contest}]
- rule: no driver, no move
  units: {Abel: {at: C10, crew: {driver: {stage: 4}}}}
  orders: {Abel: {to: C8, face: E}}
  events: [{type: move, path: [], short: no driver}]
  after: {Abel: {at: C10, facing: N}}
