given:
  rules: {modules: [soldiers]}
  units: {Abel: {at: E10}, Cart: {at: E9, kind: Lorry}, Zed: {at: L1}}
cases:
- rule: mounting takes his move, he rides along, and getting off takes another
  orders: {Abel: {tasks: [{kind: mount, unit: Cart}]}}
  after: {Abel: {carrier: Cart, at: E9}}
  then:
  - {orders: {Cart: {to: E3}}, after: {Abel: {at: E3}}}
  - {orders: {Abel: {to: A3, tasks: [{kind: dismount}]}}, after: {Abel: {carrier: null, at: D3}}}
- rule: the vehicle must be halted to be boarded
  orders: {Abel: {tasks: [{kind: mount, unit: Cart}]}, Cart: {to: D9}}
  events: [{type: idle, task: mount, reason: the vehicle did not halt}]
- rule: and to be left
  units: {Abel: {at: E9, carrier: Cart}}
  orders: {Abel: {tasks: [{kind: dismount}]}, Cart: {to: D9}}
  after: {Abel: {carrier: Cart}}
- rule: from further off he only walks up to it
  units: {Abel: {at: E12}}
  orders: {Abel: {tasks: [{kind: mount, unit: Cart}]}}
  after: {Abel: {at: E10, carrier: null}}
- rule: there are only so many seats
  units: {Cart: {model: {seats: 1}}, Baker: {at: E9, carrier: Cart}}
  orders: {Abel: {tasks: [{kind: mount, unit: Cart}]}}
  events: [{type: idle, reason: every seat is taken}]
- rule: a vehicle may set its passengers down, at the back
  units: {Abel: {at: E9, carrier: Cart}}
  orders: {Cart: {tasks: [{kind: unload}]}}
  after: {Abel: {at: E10, carrier: null}}
- rule: a passenger neither fires nor is fired at
  units: {Abel: {at: E9, carrier: Cart}, Zed: {at: E6}}
  orders: {Abel: {targets: [Zed]}, Zed: {targets: [Abel]}}
  never: [{type: shot}]
- rule: nothing tells an enemy that he is aboard
  units: {Abel: {at: E9, carrier: Cart}, Zed: {kind: tank, model: {gun: {indirect: true}}}}
  orders: {Zed: {targets: [Abel], indirect: true}}
  events: [{type: no_shot, reason: no spotter}]
- rule: a bullet does one damage, and at half its toughness a vehicle goes at half speed
  units: {Cart: {modules: {soldiers: {damage: 1}}}, Zed: {at: H9}}
  orders: {Cart: {to: E8}, Zed: {targets: [Cart]}}
  dice: {zed/shot/cart: 6, zed/difficulty/cart: 1}
  events: [{type: holed, damage: 2, toughness: 4, slowed: true}]
  then: [{orders: {Cart: {to: E1}}, after: {Cart: {at: E5}}}]
- rule: under momentum too
  rules: {modules: [momentum, soldiers]}
  units: {Cart: {model: {speed_kmh: 80}, modules: {soldiers: {damage: 2}}}}
  orders: {Cart: {to: E1}}
  after: {Cart: {at: E7}}
- rule: it fires until it is destroyed
  units: {Cart: {kind: Field car, modules: {soldiers: {damage: 2}}}, Zed: {at: H9}}
  orders: {Cart: {targets: [Zed]}}
  events: [{type: shot, unit: Cart}]
- rule: a shell does a die, and the passengers of a wreck take an injury die
  units: {Abel: {at: E9, carrier: Cart}, Zed: {at: H9, kind: tank}}
  orders: {Zed: {targets: [Cart]}}
  dice: {zed/shot/cart: 6, zed/difficulty/cart: 1, zed/damage/cart: 4, abel/injury/abel.1: 2}
  events: [{type: out, unit: Cart, reason: destroyed}, {type: ride, how: thrown}]
  after: {Abel: {carrier: null, crew: {Abel: {stage: 2}}}}
- rule: armour has no toughness to lose
  units: {Cart: {kind: Troop carrier}, Zed: {at: H9, kind: tank}}
  orders: {Zed: {targets: [Cart]}}
  dice: {zed/shot/cart: 6, zed/difficulty/cart: 1}
  events: [{type: damage}]
  never: [{type: holed}]
