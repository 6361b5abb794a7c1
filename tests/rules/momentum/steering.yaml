given:
  rules: {modules: [momentum]}
  units: {Abel: {at: E8}, Misha: L1 S}
cases:
- {rule: a tank pivots a right angle for half its move, orders: {Abel: {to: K8}}, after: {Abel: {at: F8, facing: E}}}
- {rule: a smaller pivot costs the same, orders: {Abel: {to: I4}}, after: {Abel: {at: F7, facing: NE}}}
- {rule: two pivots turn it about, orders: {Abel: {face: S}}, after: {Abel: {at: E8, facing: S, moved: false}}}
- rule: it may turn an eighth after half a move straight
  orders: {Abel: {to: E7, face: NE}}
  after: {Abel: {at: E7, facing: NE, modules: {momentum: {heading: NE}}}}
- rule: with its move spent it cannot turn
  orders: {Abel: {to: E6, face: E}}
  events: [{type: move, facing: N, short: it cannot turn as far as it was told}]
- {rule: destroyed tracks still pivot, units: {Abel: {damage: {tracks: destroyed}}}, orders: {Abel: {to: E6, face: W}}, after: {Abel: {at: E8, facing: W}}}
- rule: a rolling vehicle may turn at once, for half a move
  units: {Abel: {modules: {momentum: {heading: N}}}}
  orders: {Abel: {to: K2}}
  events: [{type: move, path: [F7, G6, H5]}]
- rule: it must run a whole move between turns
  units: {Abel: {modules: {momentum: {heading: N}}}}
  orders: {Abel: {to: H6, tasks: [{kind: double}]}}
  events: [{type: move, path: [F7, G6, H6]}]
- rule: it cannot turn twice sooner, and says so
  units: {Abel: {modules: {momentum: {heading: N}}}}
  orders: {Abel: {to: G7}}
  events: [{type: move, short: it cannot turn sharply enough}]
- rule: a tank that stops has a free right angle, and no more
  units: {Abel: {modules: {momentum: {heading: N}}}}
  orders: {Abel: {face: SE}}
  after: {Abel: {at: E8, facing: E}}
- rule: a tank that reverses gathers speed backwards
  units: {Abel: {at: E2}}
  orders: {Abel: {to: E12, reverse: true}}
  after: {Abel: {at: E4, facing: N, modules: {momentum: {heading: S}}}}
  then:
  - {orders: {Abel: {to: E12, reverse: true}}, after: {Abel: {at: E8}}}
  - orders: {Abel: {to: E6, targets: null}}
    events: [{type: move, path: [E7, E6]}, {type: no_shot, unit: Abel}]
    after: {Abel: {modules: {momentum: {heading: N}}}}
- rule: backing up at speed goes one move, straight, and counts as the double
  units: {Abel: {modules: {momentum: {heading: N}}}}
  orders: {Abel: {to: E12, reverse: true, face: E, targets: [Misha]}}
  never: [{type: shot}]
  after: {Abel: {at: E10, facing: N}}
- rule: a driver does not back up unasked when a target is named
  units: {Abel: {modules: {momentum: {heading: N}}}}
  orders: {Abel: {to: E10, targets: [Misha]}}
  events: [{type: move, path: [], short: going on would cost it the shot}]
- {rule: a tile just behind is reached in reverse, orders: {Abel: {to: E10}}, events: [{type: move, modes: [reverse, reverse], facing: N}]}
- rule: wheels cannot pivot
  units: {Abel: {model: {locomotion: wheeled}}}
  orders: {Abel: {face: E}}
  events: [{type: move, facing: N, short: it cannot turn as far as it was told}]
- rule: nor can a half-track
  units: {Abel: {model: {locomotion: half-track}}}
  orders: {Abel: {face: E}}
  after: {Abel: {facing: N}}
- rule: wheels from rest run straight before they turn
  units: {Abel: {model: {locomotion: wheeled}}}
  orders: {Abel: {to: G5, tasks: [{kind: double}]}}
  events: [{type: move, path: [E7, F6, G5]}]
- rule: wheels that stop cannot turn
  units: {Abel: {model: {locomotion: wheeled}, modules: {momentum: {heading: N}}}}
  orders: {Abel: {face: NE}}
  after: {Abel: {facing: N}}
- rule: wheels that reverse earn no marker
  units: {Abel: {model: {locomotion: wheeled}}}
  orders: {Abel: {to: E12, reverse: true}}
  after: {Abel: {at: E10, modules: {momentum: null}}}
- rule: wheels wedged in a corner may shunt an eighth
  units: {Abel: {at: A1, facing: SW, model: {locomotion: wheeled}}}
  orders: {Abel: {to: A9}}
  after: {Abel: {facing: S}}
- rule: a driver steers round a parked unit
  units: {Abel: {model: {speed_kmh: 80}, modules: {momentum: {heading: N}}}, Baker: E6 N}
  orders: {Abel: {to: E1}}
  never: [{type: move, blocker: Baker}]
- rule: a walker sidesteps half its move from rest, for the price of a pivot
  units: {Abel: {model: {locomotion: walker, speed_kmh: 80}}}
  orders: {Abel: {tasks: [{kind: sidestep, what: left}]}}
  after: {Abel: {at: C8, facing: N, modules: {momentum: null}}}
- rule: and may walk on with the rest
  units: {Abel: {model: {locomotion: walker}}}
  orders: {Abel: {to: F7, tasks: [{kind: sidestep, what: right}]}}
  events: [{type: move, path: [F8, F7], modes: [sidestep, forward]}]
- rule: a running walker sidesteps in place of a turn
  units: {Abel: {model: {locomotion: walker}, modules: {momentum: {heading: N}}}}
  orders: {Abel: {to: F5, tasks: [{kind: sidestep, what: right}]}}
  events: [{type: move, path: [F8, F7, F6, F5], facing: N}]
- rule: a driver who keeps back some of his move says why
  map: {terrain: "....=. ....=. ....=. ....=. ~~~~=~ ....=."}
  units: {Abel: {at: D2, facing: S}, Misha: A6 N}
  orders: {Abel: {to: E5}}
  events: [{type: move, path: [D3], short: going further would not help it round the turn ahead}]
- rule: a lost gun is the reason for no shot, whatever the move cost
  units: {Abel: {damage: {turret: blown off}}, Baker: A8 N}
  orders: {Abel: {to: E5, targets: [Misha], tasks: [{kind: double}]}}
  events: [{type: no_shot, unit: Abel, reason: gun destroyed}]
