given:
  rules: {modules: [soldiers]}
  units: {Abel: {at: E9}, Tiger: {at: E5, facing: S, kind: tank}}
cases:
- rule: any tank has a machine gun, which rolls three times and gives a wound for each hit
  orders: {Tiger: {targets: [Abel]}}
  dice: {tiger/shot/abel: 6, tiger/difficulty/abel: 1, tiger/shot/abel/2: 1, tiger/difficulty/abel/2: 6,
         tiger/shot/abel/3: 6, tiger/difficulty/abel/3: 1}
  events: [{type: shot, weapon: machine gun}]
  never: [{type: damage}]
  after: {Abel: {crew: {Abel: {stage: 3}}}}
- rule: a shell gives an injury die, and one at two less to each man beside him
  units: {Baker: {at: D10}, Cole: {at: G9}}
  orders: {Tiger: {targets: [Abel], tasks: [{kind: weapon, what: main gun}]}}
  dice: {tiger/shot/abel: 6, tiger/difficulty/abel: 1, tiger/injury/abel.1: 6, tiger/injury/baker.1: 4}
  never: [{type: injury, unit: Cole}, {type: damage}]
  after: {Abel: {out: crew lost}, Baker: {crew: {Baker: {stage: 2}}}}
- rule: past five tiles a tank uses its main gun
  units: {Tiger: {at: E3}}
  orders: {Tiger: {targets: [Abel]}}
  events: [{type: shot, ammo: AP}]
- rule: the machine gun works when the main gun is gone, and keeps the tank in a match against men
  units: {Tiger: {damage: {gun: destroyed}}}
  orders: {Tiger: {targets: [Abel]}}
  dice: {tiger/shot/abel: 1, tiger/difficulty/abel: 6}
  events: [{type: shot, weapon: machine gun}]
  result: null
- rule: it does not in a match against tanks alone
  units: {Abel: {kind: tank}, Tiger: {damage: {gun: destroyed}}}
  result: {winner: Red, reason: elimination}
- rule: woods are cover, and add to stance
  map: {terrain: "T......."}
  units: {Abel: {at: A1, modules: {soldiers: {stance: kneeling}}}, Tiger: {at: E1}}
  orders: {Tiger: {targets: [Abel]}}
  events: [{type: shot, factors: {medium: 2, kneeling: 1, cover: 1}}]
- rule: a rifle reaches five tiles
  units: {Zed: {at: E3}}
  orders: {Abel: {targets: [Zed]}}
  events: [{type: no_shot, reason: out of range}]
- rule: small arms never harm armour, however thin or near
  units: {Abel: {kind: machine gunner}, Tiger: {at: E8, model: {armour: {front: 0, side: 0, rear: 0, top: 0}}}}
  orders: {Abel: {targets: [Tiger, "*"]}}
  events: [{type: no_shot, reason: small arms cannot harm armour}]
  never: [{type: shot}]
- rule: an anti-tank weapon is a gun of 100 mm, two tiles and two shots
  units: {Abel: {kind: tank hunter}}
  orders: {Abel: {targets: [Tiger]}}
  events: [{type: no_shot, reason: out of range}]
  then:
  - orders: {Abel: {to: E8, targets: [Tiger]}, Tiger: {to: E6}}
    dice: {abel/shot/tiger: 1, abel/difficulty/tiger: 6}
  - orders: {Abel: {targets: [Tiger]}}
    dice: {abel/shot/tiger: 6, abel/difficulty/tiger: 1, abel/damage/tiger: 1, abel/severity/tiger: 1}
    events: [{type: damage, penetration: 100, armour: 45, value: 6}]
  - {orders: {Abel: {targets: [Tiger]}}, events: [{type: no_shot, reason: no ammunition}]}
- rule: he keeps it for vehicles
  units: {Abel: {kind: tank hunter}, Zed: {at: E7}}
  orders: {Abel: {targets: [Zed]}}
  events: [{type: shot, weapon: rifle}]
  after: {Abel: {rounds: {HEAT: 2}}}
- rule: a close assault goes up to the tank, and is a close shot of 30 mm at its top
  units: {Tiger: {at: E6}}
  orders: {Abel: {targets: null, tasks: [{kind: assault, unit: Tiger}]}}
  dice: {abel/shot/tiger: 6, abel/difficulty/tiger: 1}
  events: [{type: move, path: [E8, E7]}, {type: shot, factors: {close: 1}}, {type: damage, side: top, penetration: 30, value: 2}]
- rule: fire at will passes over a helpless man
  units: {Abel: {at: E6, stage: 4}, Baker: {at: E10}}
  orders: {Tiger: {targets: ["*"]}}
  events: [{type: shot, target: Baker}]
- rule: a man blocks a tank
  map: {terrain: "........"}
  units: {Abel: {at: C1}, Tiger: {at: E1}}
  orders: {Tiger: {to: A1}}
  events: [{type: move, path: [D1], blocker: Abel}]
- rule: a crew that bails out goes on by foot, with its ids and wounds, but the unconscious stay behind
  units: {Tiger: {crew: {gunner: {name: Ilse, stage: 2}, loader: {stage: 4}}}, Zed: {at: L1}}
  orders: {Tiger: {tasks: [{kind: bail out}]}}
  after:
    Ilse: {bailed_from: Tiger, squad: Tiger crew, team: Blue, crew: {Ilse: {id: tiger.gunner, stage: 2, at: null}}}
    Tiger: {out: abandoned, crew: {loader: {at: E5}, Ilse: null}}
  then: [{orders: {Ilse: {to: E1}}, events: [{type: move, unit: Ilse}]}]
- rule: such a crew does not keep its side in the match
  orders: {Tiger: {tasks: [{kind: bail out}]}}
  result: {winner: Red, reason: elimination}
- rule: unless the campaign says that it does
  rules: {modules: [terrain], options: {terrain: {crews_count: true}}}
  orders: {Tiger: {tasks: [{kind: bail out}]}}
  result: null
- rule: with neither module a crew stays by its tank
  rules: {modules: [momentum, walkers]}
  units: {Abel: {kind: tank}}
  orders: {Tiger: {tasks: [{kind: bail out}]}}
  never: [{type: afoot}]
