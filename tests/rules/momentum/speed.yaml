given:
  rules: {modules: [momentum]}
  units: {Abel: E12 N, Misha: L1 S}
cases:
- rule: a 40 km/h tank goes 2 from rest and 4 when rolling
  orders: {Abel: {to: E1}}
  events: [{type: move, path: [E11, E10], short: out of reach}]
  after: {Abel: {modules: {momentum: {heading: N}}}}
  then: [{orders: {Abel: {to: E1}}, after: {Abel: {at: E6}}}]
- rule: and 6 when rolling at the double
  units: {Abel: {at: E12, modules: {momentum: {heading: N}}}}
  orders: {Abel: {to: E1, tasks: [{kind: double}]}}
  after: {Abel: {at: E6}}
- rule: the double goes 4 from rest and forfeits the shot
  orders: {Abel: {to: E2, targets: [Misha], tasks: [{kind: double}]}}
  events: [{type: no_shot, unit: Abel, reason: it went at the double}]
  never: [{type: shot}]
  after: {Abel: {at: E8}}
- rule: the double forfeits the shot however short the way
  orders: {Abel: {to: E11, targets: [Misha], tasks: [{kind: double}]}}
  never: [{type: shot}]
- {rule: an advance keeps the shot, orders: {Abel: {to: E2, targets: [Misha]}}, events: [{type: shot, unit: Abel}]}
- rule: one tile keeps the marker
  units: {Abel: {at: E12, modules: {momentum: {heading: N}}}}
  orders: {Abel: {to: E11}}
  after: {Abel: {modules: {momentum: {heading: N}}}}
- rule: stopping loses the marker and counts as moving
  units: {Abel: {at: E12, modules: {momentum: {heading: N}}}, Misha: E8 S}
  orders: {Misha: {targets: [Abel]}}
  dice: {misha/shot/abel: 1, misha/difficulty/abel: 6}
  events: [{type: halt, unit: Abel}, {type: shot, factors: {medium: 2, moving: 2}}]
  after: {Abel: {at: E12, modules: {momentum: null}}}
  then: [{orders: {Misha: {targets: [Abel]}}, events: [{type: shot, factors: {medium: 2}}]}]
- rule: a collision loses the marker
  units: {Abel: {at: E12, modules: {momentum: {heading: N}}}, Misha: E9 S}
  orders: {Abel: {to: E9}}
  events: [{type: move, path: [E11, E10], blocker: Misha}]
  after: {Abel: {modules: {momentum: null}}}
- rule: losing a track loses the marker
  units: {Misha: E6 S}
  orders: {Abel: {to: E10}, Misha: {targets: [Abel]}}
  dice: {misha/shot/abel: 6, misha/difficulty/abel: 1, misha/damage/abel: 1, misha/location/abel: 3, misha/severity/abel: 4}
  after: {Abel: {modules: {momentum: null}}}
- {rule: the slowest vehicle can always take one step, units: {Abel: {at: E12, model: {speed_kmh: 10}}}, orders: {Abel: {to: E2}}, after: {Abel: {at: E11}}}
- {rule: an uphill step costs double, map: {heights: {E11: 1, E10: 1}}, orders: {Abel: {to: E10}}, after: {Abel: {at: E11}}}
- {rule: a downhill step does not, map: {heights: {E12: 1}}, orders: {Abel: {to: E2}}, after: {Abel: {at: E10}}}
- rule: the reserve of a dry tank is spent by the tile
  units: {Abel: {at: E12, fuel: 0, reserve: 1}}
  orders: {Abel: {to: E2}}
  events: [{type: move, path: [E11], short: out of fuel}]
- rule: a campaign can make the move from rest the whole rating
  rules: {options: {momentum: {pace: 1}}}
  orders: {Abel: {to: E2}}
  after: {Abel: {at: E8}}
- rule: diagonals can count 1-2-1
  rules: {diagonals: alternating}
  units: {Abel: {at: A12, facing: NE, modules: {momentum: {heading: NE}}}}
  orders: {Abel: {to: J3}}
  after: {Abel: {at: D9}}
- rule: waypoints are driven through
  units: {Abel: {at: E12, modules: {momentum: {heading: N}}}}
  orders: {Abel: {via: [E10], to: F9}}
  events: [{type: move, path: [E11, E10, F9], short: null}]
