given:
  rules: {modules: [soldiers]}
  units: {Abel: {at: E9}, Zed: {at: L1}}
cases:
- rule: a standing man goes four tiles, and fires
  units: {Zed: {at: E1}}
  orders: {Abel: {to: E2, targets: [Zed]}}
  events: [{type: move, path: [E8, E7, E6, E5]}, {type: shot}]
- rule: the double is no faster, and costs nothing
  units: {Zed: {at: E1}}
  orders: {Abel: {to: E2, targets: [Zed], tasks: [{kind: double}]}}
  events: [{type: move, path: [E8, E7, E6, E5]}, {type: shot}]
- {rule: in the first edition he advances two, rules: {edition: 1}, orders: {Abel: {to: E2}}, after: {Abel: {at: E7}}}
- {rule: a campaign's own advance stands, rules: {options: {soldiers: {advance: 3}}}, orders: {Abel: {to: E2}}, after: {Abel: {at: E6}}}
- rule: kneeling he goes two, and fires
  units: {Abel: {modules: {soldiers: {stance: kneeling}}}, Zed: {at: E3}}
  orders: {Abel: {to: E2, targets: [Zed]}}
  events: [{type: move, path: [E8, E7]}, {type: shot}]
- rule: a man with only the helpless in sight has no target
  units: {Zed: {at: E6, stage: 4}, Yuri: {at: L1}}
  map: {terrain: "TTTTTTTTTTT. TTTTTTTTTTTT TTTTTTTTTTTT ............ ............ ............ ............ ............ ............"}
  orders: {Abel: {targets: null}}
  events: [{type: no_shot, reason: no target}]
- rule: a medic who can do nothing for a man says why, and keeps his shot
  units: {Abel: {kind: medic}, Baker: {at: E10, stage: 2}, Zed: {at: E7}}
  orders: {Abel: {targets: [Zed], tasks: [{kind: first aid, unit: Baker}]}}
  events: [{type: idle, unit: Abel, task: first aid}, {type: shot, unit: Abel}]
- rule: kneeling he goes two, and cannot double
  rules: {modules: [soldiers, terrain]}
  units: {Abel: {modules: {soldiers: {stance: kneeling}}}}
  orders: {Abel: {to: E2, tasks: [{kind: double}]}}
  events: [{type: pace, no_double: true, causes: [kneeling]}]
  after: {Abel: {at: E7}}
- rule: stance changes only after the move
  orders: {Abel: {to: E2, tasks: [{kind: stance, what: prone}]}}
  after: {Abel: {at: E5, modules: {soldiers: {stance: prone}}}}
  then:
  - {orders: {Abel: {to: E2, tasks: [{kind: stance, what: standing}]}}, after: {Abel: {at: E4}}}
  - {orders: {Abel: {to: E9}}, after: {Abel: {at: E8}}}
- rule: he is fired on in the new stance
  units: {Zed: {at: E5}}
  orders: {Abel: {tasks: [{kind: stance, what: prone}]}, Zed: {targets: [Abel]}}
  dice: {zed/shot/abel: 1, zed/difficulty/abel: 6}
  events: [{type: shot, factors: {medium: 2, prone: 2}}]
  then:
  - orders: {Abel: {tasks: [{kind: stance, what: kneeling}]}, Zed: {targets: [Abel]}}
    events: [{type: shot, factors: {medium: 2, kneeling: 1}}]
- rule: a load takes a tile off
  units: {Abel: {kind: machine gunner}}
  orders: {Abel: {to: E2, tasks: [{kind: double}]}}
  after: {Abel: {at: E6}}
- rule: he can always go one tile
  units: {Abel: {kind: tank hunter, stage: 2, modules: {soldiers: {stance: prone}}}}
  orders: {Abel: {to: E2}}
  after: {Abel: {at: E8}}
- rule: the load comes off before a wound halves what is left
  units: {Abel: {kind: machine gunner, stage: 2}}
  orders: {Abel: {to: E2, tasks: [{kind: double}]}}
  after: {Abel: {at: E8}}
- rule: he goes round men, vehicles and wrecks
  units: {Baker: {at: E8}, Cole: {at: D8, kind: tank, out: exploded}, Dunn: {at: F8, kind: tank}, Eyre: {at: C8}}
  orders: {Abel: {to: E7, tasks: [{kind: double}]}}
  events: [{type: move, unit: Abel, path: [F9, G8, F7, E7]}]
- rule: without the terrain rules woods do not slow him, and a building stops him
  map: {terrain: ".TT#...."}
  units: {Abel: {at: A1}, Zed: {at: H1}}
  orders: {Abel: {to: F1}}
  events: [{type: move, path: [B1, C1], short: no way}]
- rule: one wound halves his move and takes one off his roll
  units: {Abel: {stage: 2}, Zed: {at: E3}}
  orders: {Abel: {to: E2, targets: [Zed]}}
  events: [{type: move, path: [E8, E7]}, {type: shot, skill: 3}]
- rule: with two he crawls, fires at one less and no more, and cannot get up
  units: {Abel: {stage: 3}, Zed: {at: E3}}
  orders: {Abel: {to: E2, targets: [Zed], tasks: [{kind: double}, {kind: stance, what: standing}]}}
  events: [{type: move, path: [E8]}, {type: idle, task: get up}, {type: shot, skill: 3}]
  after: {Abel: {modules: {soldiers: {stance: prone}}}}
- rule: with three he still crawls but cannot fire, and does not keep his side in the match
  units: {Abel: {stage: 4}, Zed: {at: E3}}
  orders: {Abel: {to: E2, targets: [Zed]}}
  never: [{type: shot}]
  after: {Abel: {at: E8, out: null}}
  result: {winner: Blue, reason: elimination}
- rule: under the terrain rules alone he is hurt as a crewman is
  rules: {modules: [terrain]}
  units: {Abel: {stage: 3}, Zed: {at: E3}}
  orders: {Abel: {to: E2, targets: [Zed]}, Zed: {targets: [Abel]}}
  dice: {abel/initiative: 6, zed/initiative: 1, abel/shot/zed: 1, zed/shot/abel: 6, zed/difficulty/abel: 1}
  events: [{type: move, path: [E8, E7]}, {type: shot, skill: 2}, {type: out, unit: Abel}]
- rule: a fourth wound kills him at the end of the turn
  units: {Abel: {stage: 4}, Zed: {at: E5}}
  orders: {Zed: {targets: [Abel]}}
  dice: {zed/shot/abel: 6, zed/difficulty/abel: 1}
  events: [{type: wound, after: 5}, {type: death, cause: wounds}, {type: out, unit: Abel}]
- rule: a medic beside him may save him
  units: {Abel: {stage: 4}, Doc: {at: E10, kind: medic}, Zed: {at: E5}}
  orders: {Zed: {targets: [Abel]}}
  dice: {zed/shot/abel: 6, zed/difficulty/abel: 1, doc/first-aid/doc.1: 6, doc/first-aid-against/doc.1: 1}
  after: {Abel: {out: null, crew: {Abel: {stage: 4}}}}
- rule: a medic walks up to a helpless man, and next turn may bring him back to two wounds
  units: {Abel: {stage: 4}, Doc: {at: E12, kind: medic}}
  orders: {Doc: {tasks: [{kind: first aid, unit: Abel}]}}
  after: {Doc: {at: E10}, Abel: {crew: {Abel: {stage: 4}}}}
  then:
  - {dice: {doc/treatment/doc.1: 6, doc/treatment-against/doc.1: 1}, after: {Abel: {crew: {Abel: {stage: 3}}}}}
  - {never: [{type: test}]}
- rule: special forces ignore the first wound only
  units: {Abel: {kind: commando}, Zed: {at: E5, kind: machine gunner}}
  orders: {Zed: {targets: [Abel]}}
  dice: {zed/shot/abel: 6, zed/difficulty/abel: 1, zed/shot/abel/2: 6, zed/difficulty/abel/2: 1,
         zed/shot/abel/3: 1, zed/difficulty/abel/3: 6}
  events: [{type: shrug}, {type: wound, before: 1, after: 2}]
- rule: they ignore one pip of an injury die
  units: {Abel: {kind: commando}, Zed: {at: E2, kind: tank}}
  orders: {Zed: {targets: [Abel]}}
  dice: {zed/shot/abel: 6, zed/difficulty/abel: 1, zed/injury/abel.1: 3}
  after: {Abel: {crew: {Abel: {stage: 2}}, modules: {soldiers: {grazed: true}}}}
