given:
  units: {Abel: {at: C12}, Misha: L1 S}
cases:
- {rule: "100 km is ten turns, and one goes even at a halt", after: {Abel: {fuel: 9}}}
- {rule: part of ten km is no turn, units: {Abel: {model: {range_km: 109}}}, after: {Abel: {fuel: 9}}}
- rule: the last turn is a full one, then the driver's dice are a pool spent at normal speed
  units: {Abel: {fuel: 1}}
  orders: {Abel: {to: C1}}
  dice: {abel/reserve: 1, abel/reserve/2: 2, abel/reserve/3: 1, abel/reserve/4: 2}
  events: [{type: dry, dice: [1, 2, 1, 2], tiles: 6}]
  after: {Abel: {at: C8, fuel: 0}}
  then:
  - {orders: {Abel: {to: C1}}, never: [{type: dry}], after: {Abel: {at: C4, reserve: 2}}}
  - {orders: {Abel: {face: E}}, after: {Abel: {facing: E, reserve: 2}}}
  - {orders: {Abel: {to: C1}}, events: [{type: move, short: out of fuel}], after: {Abel: {at: C2}}}
  - {orders: {Abel: {face: S, targets: [Misha]}}, events: [{type: shot}], after: {Abel: {facing: N}}}
- rule: with no driver there is no reserve
  units: {Abel: {fuel: 1, crew: {driver: {stage: 4}}}}
  events: [{type: dry, dice: [], tiles: 0}]
