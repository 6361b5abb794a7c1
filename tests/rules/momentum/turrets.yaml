given:
  rules: {modules: [momentum]}
  units: {Abel: {at: E6}, Misha: E10 N}
  orders: {Abel: {targets: [Misha]}}
cases:
- rule: a normal turret needs two turns to fire astern
  events: [{type: no_shot, reason: out of arc}, {type: turret, bearing: E, wanted: S}]
  then: [{orders: {Abel: {targets: [Misha]}}, events: [{type: turret, bearing: S}, {type: shot}]}]
- {rule: it fires within an eighth of where it can point, units: {Misha: H9 N}, events: [{type: turret, bearing: E}, {type: shot}]}
- {rule: a fast turret turns right round, units: {Abel: {model: {turret: fast}}}, events: [{type: shot}]}
- {rule: a slow turret reaches the beam, units: {Abel: {model: {turret: slow}}, Misha: I6 N}, events: [{type: turret, bearing: NE}, {type: shot}]}
- {rule: and no further, units: {Abel: {model: {turret: slow}}, Misha: I7 N}, never: [{type: shot}]}
- rule: the hull carries the turret round
  units: {Abel: {model: {turret: slow}}}
  orders: {Abel: {face: E}}
  events: [{type: turret, bearing: SE}, {type: shot}]
  after: {Abel: {modules: {momentum: {turret: 1}}}}
- rule: an order to traverse is all the traverse of the turn
  units: {Misha: I6 N}
  orders: {Abel: {tasks: [{kind: turret, what: W}]}}
  never: [{type: shot}]
  after: {Abel: {modules: {momentum: {turret: -2, traversed: null}}}}
- rule: a turret can be pointed at a unit without firing
  units: {Misha: I6 N}
  orders: {Abel: {targets: [], tasks: [{kind: turret, unit: Misha}]}}
  events: [{type: turret, bearing: E}]
- {rule: a crew holding its fire leaves the turret alone, orders: {Abel: {targets: []}}, never: [{type: turret}]}
- rule: a jam means the hull's front
  units: {Abel: {damage: {turret: badly jammed}, modules: {momentum: {turret: 4}}}}
  never: [{type: shot}]
