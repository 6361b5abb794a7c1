given:
  rules: {modules: [walkers]}
  units: {Abel: {at: E8, model: {locomotion: walker, walker: {legs: 2}}}, Misha: L1 S}
cases:
- {rule: a walker goes its rating, orders: {Abel: {to: E1}}, after: {Abel: {at: E4}}}
- {rule: a tank is not changed, orders: {Misha: {to: H1}}, after: {Misha: {at: H1, modules: {walkers: null}}}}
- {rule: two legs turn an eighth for nothing, orders: {Abel: {to: I4, targets: [Misha]}}, events: [{type: move, short: null}, {type: shot}]}
- rule: a right angle on the move takes their other action
  orders: {Abel: {to: I8, targets: null}}
  events: [{type: move, path: [F8, G8, H8, I8]}, {type: no_shot, reason: turning took its other action}]
- rule: which a named target keeps for the shot
  orders: {Abel: {to: I8, targets: [Misha]}}
  events: [{type: move, short: going on would cost it the shot}, {type: shot}]
- {rule: a right angle on the spot takes only the move, orders: {Abel: {face: E, targets: [Misha]}}, events: [{type: move, facing: E}, {type: shot}]}
- {rule: turning about takes the shot too, orders: {Abel: {face: S, targets: null}}, events: [{type: move, facing: S}, {type: no_shot}]}
- {rule: and half the move, units: {Abel: {at: E2}}, orders: {Abel: {to: E12}}, after: {Abel: {at: E4, facing: S}}}
- rule: four legs turn a right angle for nothing
  units: {Abel: {model: {walker: {legs: 4}}}}
  orders: {Abel: {to: I8, targets: [Misha]}}
  events: [{type: move, short: null}, {type: shot}]
- {rule: a further one costs half the move, units: {Abel: {at: E2, model: {walker: {legs: 4}}}}, orders: {Abel: {to: E12}}, after: {Abel: {at: E4, facing: S}}}
- rule: they turn about on the spot for one action
  units: {Abel: {model: {walker: {legs: 6}}}}
  orders: {Abel: {face: S, targets: [Misha]}}
  events: [{type: move, facing: S}, {type: shot}]
- {rule: two legs reverse at a quarter, orders: {Abel: {to: E12, reverse: true}}, after: {Abel: {at: E9, facing: N}}}
- {rule: more legs at a half, units: {Abel: {model: {walker: {legs: 4}}}}, orders: {Abel: {to: E12, reverse: true}}, after: {Abel: {at: E10}}}
- rule: a sidestep is one tile, and may follow another
  orders: {Abel: {tasks: [{kind: sidestep, what: left}]}}
  after: {Abel: {at: D8, facing: N}}
  then: [{orders: {Abel: {tasks: [{kind: sidestep, what: left}]}}, after: {Abel: {at: C8}}}]
- rule: it may follow half a move
  orders: {Abel: {to: E6}}
  then: [{orders: {Abel: {tasks: [{kind: sidestep, what: right}]}}, after: {Abel: {at: F6}}}]
- rule: but no more than half
  orders: {Abel: {to: E5}}
  then:
  - {orders: {Abel: {tasks: [{kind: sidestep, what: right}]}}, after: {Abel: {at: E5}}}
  - {orders: {Abel: {tasks: [{kind: sidestep, what: right}]}}, after: {Abel: {at: F5}}}
- rule: with momentum it goes 2, 4 and 6
  rules: {modules: [walkers, momentum]}
  units: {Abel: {at: A12, facing: NE}, Misha: A1 S}
  orders: {Abel: {to: L1}}
  after: {Abel: {at: C10}}
  then:
  - {orders: {Abel: {to: L1, targets: null, tasks: [{kind: double}]}}, never: [{type: shot}], after: {Abel: {at: I4}}}
  - {orders: {Abel: {to: I1}}, after: {Abel: {at: I1}}}
- rule: with momentum it still turns as a walker
  rules: {modules: [walkers, momentum]}
  units: {Abel: {model: {walker: {legs: 4}}, modules: {momentum: {heading: N}}}}
  orders: {Abel: {to: L8}}
  after: {Abel: {at: I8, modules: {momentum: {heading: E}}}}
