given:
  rules: {modules: [walkers]}
  units: {Abel: {at: E8, model: {locomotion: walker, walker: {legs: 2}}}, Misha: {at: E4, facing: S}}
  orders: {Misha: {targets: [Abel]}}
  # A critical hit on a leg.
  dice: {misha/shot/abel: 6, misha/difficulty/abel: 1, misha/damage/abel: 6, misha/location/abel: 3}
cases:
- {rule: after a critical two legs topple on 10, dice: {abel/fall: 10, abel/fall-direction: 3}, events: [{type: fall, how: toppled, direction: E}]}
- {rule: and on 18, dice: {abel/fall: 18}, events: [{type: fall, how: toppled}]}
- {rule: they collapse on 19, dice: {abel/fall: 19}, events: [{type: fall, how: collapsed}]}
- {rule: and on 9, dice: {abel/fall: 9}, events: [{type: fall, how: collapsed}]}
- {rule: four legs topple on 15, units: {Abel: {model: {walker: {legs: 4}}}}, dice: {abel/fall: 15}, events: [{type: fall, how: toppled}]}
- {rule: and collapse on 14, units: {Abel: {model: {walker: {legs: 4}}}}, dice: {abel/fall: 14}, events: [{type: fall, how: collapsed}]}
- {rule: and on 20, units: {Abel: {model: {walker: {legs: 4}}}}, dice: {abel/fall: 20}, events: [{type: fall, how: collapsed}]}
- {rule: eight legs only collapse, units: {Abel: {model: {walker: {legs: 8}}}}, events: [{type: fall, how: collapsed, die: null}]}
- rule: a toppled crew takes die - 2, and bails out on a failed check at +2
  dice: {abel/fall: 10, misha/injury/abel.commander: 3, misha/injury/abel.driver: 5, abel/morale: 13}
  events: [{type: injury, crew: driver, after: 3}, {type: check, check: morale, needs: 14, passed: false}, {type: out, reason: abandoned}]
- rule: one that passes stays, but cannot move or fire
  units: {Baker: A12 N}
  dice: {abel/fall: 10, misha/injury/abel.commander: 1, misha/injury/abel.gunner: 1, abel/morale: 12, abel/bail-out: 1}
  then: [{orders: {Abel: {to: E7, targets: [Misha]}}, events: [{type: no_shot, reason: it has toppled}], after: {Abel: {at: E8, out: null}}}]
- rule: a crew that keeps its nerve still bails out if it fails a skill check of 14
  dice: {abel/fall: 10, misha/injury/abel.commander: 1, misha/injury/abel.driver: 1, abel/morale: 1, abel/bail-out: 15}
  events: [{type: check, check: morale, passed: true}, {type: check, check: bail-out, needs: 14}, {type: out, reason: abandoned}]
- rule: a side with only a toppled walker has lost
  dice: {abel/fall: 10, misha/injury/abel.commander: 1, abel/morale: 1}
  result: {winner: Blue, reason: elimination}
- rule: a collapsed crew takes die - 3, and can still fire
  dice: {abel/fall: 1, misha/injury/abel.gunner: 5}
  events: [{type: injury, crew: gunner, after: 2}]
  never: [{type: check}]
  then: [{orders: {Abel: {to: E7, targets: [Misha]}}, events: [{type: shot}], after: {Abel: {at: E8}}}]
- rule: it rams the vehicle that it falls on
  units: {Baker: F8 N}
  dice: {abel/fall: 10, abel/fall-direction: 3, abel/damage/baker: 1}
  events: [{type: blow, target: Baker, kind: fall}, {type: damage, unit: Baker, value: 2}]
- {rule: an ordinary hit leaves it standing, dice: {misha/damage/abel: 1, misha/severity/abel: 1}, never: [{type: fall}, {type: check}]}
- rule: a glance from 100 mm knocks two legs away from the gun on a failed check
  units: {Misha: {model: {gun: {calibre: 100, ammo: {AP: 10}}}}}
  dice: {misha/location/abel: null, abel/knock-down: 15}
  events: [{type: damage, result: glance}, {type: check, needs: 14}, {type: fall, direction: S}]
- rule: moving, uneven ground, height and a light class all count against it
  map: {terrain: ". . m m", heights: {A1: 1}}
  units: {Abel: {at: A4, model: {walker: {class: light}}}, Misha: {at: A1, model: {gun: {calibre: 100, ammo: {AP: 10}}}}}
  orders: {Abel: {to: A3}}
  dice: {misha/location/abel: null, abel/knock-down: 5}
  events: [{type: check, modifiers: {moving: 3, uneven ground: 2, angle: 2, light: 2}, passed: true}]
- rule: weight counts for it
  units: {Abel: {model: {walker: {class: super-heavy}}}, Misha: {model: {gun: {calibre: 100, ammo: {AP: 10}}}}}
  dice: {misha/location/abel: null, abel/knock-down: 18}
  events: [{type: check, modifiers: {super-heavy: -4}, passed: true}]
- rule: four legs need no check
  units: {Abel: {model: {walker: {legs: 4}}}, Misha: {model: {gun: {calibre: 150, ammo: {AP: 10}}}}}
  dice: {misha/location/abel: null}
  never: [{type: check}]
