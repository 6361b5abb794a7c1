given:
  units: {Abel: C9 N, Misha: C5 S}
  orders: {Abel: {targets: [Misha]}}
cases:
- rule: gunnery 5 at four tiles, 90 mm against 45 mm, and a damage of 9
  units: {Abel: {at: C9, crew: {gunner: {gunnery: 5}}}}
  dice: {abel/shot/misha: 3, abel/difficulty/misha: 5, abel/damage/misha: 4, abel/severity/misha: 1}
  events:
  - {type: shot, range: 4, die: 3, skill: 5, bonus: 0, against: 5, factors: {medium: 2}, hit: true, chance: 5/6}
  - {type: damage, side: front, armour: 45, penetration: 90, value: 5, die: 4, result: hit, severity: 1}
- rule: a tie misses
  dice: {abel/shot/misha: 3, abel/difficulty/misha: 5}
  events: [{type: shot, hit: false}]
  never: [{type: damage}]
- {rule: two tiles are close, units: {Abel: C7 N}, events: [{type: shot, factors: {close: 1}}]}
- {rule: three tiles are medium, units: {Abel: C8 N}, events: [{type: shot, factors: {medium: 2}}]}
- {rule: five tiles are medium, units: {Abel: H10 N}, events: [{type: shot, range: 5, factors: {medium: 2}}]}
- {rule: six tiles are far, units: {Abel: C11 N}, events: [{type: shot, factors: {far: 3}}]}
- {rule: the bands are a setting, rules: {medium_range: 3}, events: [{type: shot, factors: {far: 3}}]}
- rule: a moving target is harder
  orders: {Misha: {to: D5}}
  events: [{type: shot, factors: {medium: 2, moving: 2}}]
- rule: a target that only pivots is not moving
  orders: {Misha: {face: E}}
  events: [{type: shot, factors: {medium: 2}}]
- rule: firing on the move costs nothing
  orders: {Abel: {to: C8}}
  events: [{type: shot, range: 3, factors: {medium: 2}}]
- rule: unless the house says so
  rules: {factors: {on_the_move: 2}}
  orders: {Abel: {to: C8}}
  events: [{type: shot, factors: {medium: 2, on the move: 2}}]
- rule: a higher target is harder, by two however high
  map: {heights: {C5: 3}}
  events: [{type: shot, bonus: 0, factors: {medium: 2, uphill: 2}}]
- rule: a higher gunner adds two
  map: {heights: {C9: 1}}
  dice: {abel/shot/misha: 1, abel/difficulty/misha: 4}
  events: [{type: shot, bonus: 2, factors: {medium: 2}, hit: true}, {type: damage, side: front}]
- rule: two hilltops cancel
  map: {heights: {C9: 1, C5: 1}}
  events: [{type: shot, bonus: 0, factors: {medium: 2}}]
- rule: a higher neighbour strikes the top, diagonals included
  map: {heights: {D6: 1}}
  units: {Abel: D6 N}
  dice: {abel/shot/misha: 6}
  events: [{type: damage, side: top, armour: 10, value: 8}]
- rule: a lower neighbour does not
  map: {heights: {C5: 1}}
  units: {Abel: C6 N}
  dice: {abel/shot/misha: 6, abel/difficulty/misha: 1}
  events: [{type: damage, side: front}]
- &arc
  rule: the front arc takes in its boundary
  units: {Abel: F8 N}
  dice: {abel/shot/misha: 6}
  events: [{type: damage, side: front, armour: 45}]
- {<<: *arc, rule: past it is the side, units: {Abel: F7 N}, events: [{type: damage, side: side, armour: 30}]}
- {<<: *arc, rule: the rear boundary is side, units: {Abel: F2 N}, events: [{type: damage, side: side}]}
- {<<: *arc, rule: behind is the rear, units: {Abel: E2 N}, events: [{type: damage, side: rear, armour: 20}]}
- rule: a turret covers all round
  units: {Abel: C9 S}
  events: [{type: shot, unit: Abel}]
- rule: a gun in the hull covers only the front
  units: {Abel: {at: C9, facing: E, model: {turret: none}}}
  events: [{type: no_shot, reason: out of arc}]
  then: [{orders: {Abel: {face: NE, targets: [Misha]}}, events: [{type: shot}]}]
- rule: so does a jammed turret
  units: {Abel: {at: C9, facing: S, damage: {turret: jammed}}}
  never: [{type: shot}]
- rule: a special round has its own penetration, and is spent
  orders: {Abel: {ammo: APCR}}
  dice: {abel/shot/misha: 6}
  events: [{type: damage, penetration: 120, value: 8}]
  after: {Abel: {rounds: {APCR: 2}}}
- rule: with none left the default round is fired
  units: {Abel: {at: C9, rounds: {APCR: 0}}}
  orders: {Abel: {ammo: APCR}}
  events: [{type: shot, ammo: AP}]
- rule: everyone rolls initiative, and the higher fires first
  units: {Abel: {at: C9, crew: {gunner: {gunnery: 5}}}}
  orders: {Misha: {targets: [Abel]}}
  dice: {abel/initiative: 2, misha/initiative: 4, misha/shot/abel: 1, misha/difficulty/abel: 6}
  events:
  - {type: initiative, unit: Misha, die: 4, skill: 4}
  - {type: initiative, unit: Abel, die: 2, skill: 5}
  - {type: shot, unit: Misha}
  - {type: shot, unit: Abel}
- rule: a tank that loses its gun first does not fire
  orders: {Misha: {targets: [Abel]}}
  dice: {abel/initiative: 6, misha/initiative: 1, abel/shot/misha: 6, abel/damage/misha: 1,
         abel/location/misha: 1, abel/severity/misha: 4}
  events: [{type: no_shot, unit: Misha, reason: gun damaged}]
- rule: a gunner who is wounded first fires at his new skill
  orders: {Misha: {targets: [Abel]}}
  dice: {abel/initiative: 6, misha/initiative: 1, abel/shot/misha: 6, abel/damage/misha: 1,
         abel/location/misha: 5, abel/severity/misha: 2, abel/victim/misha: 2, abel/injury/misha.gunner: 3}
  events: [{type: shot, unit: Misha, skill: 2}]
- rule: no gunner, no shot
  units: {Abel: {at: C9, crew: {gunner: {stage: 4}}}}
  events: [{type: no_shot, reason: no gunner}]
- rule: holding fire
  orders: {Abel: {targets: []}}
  never: [{type: shot}]
- rule: a named target that is out is passed over
  units: {Misha: {at: C5, out: exploded}, Sasha: H5 S}
  orders: {Abel: {targets: [Misha, Sasha]}}
  events: [{type: no_shot, target: Misha, reason: already out}, {type: shot, target: Sasha}]
- rule: one shot a turn
  units: {Sasha: H5 S}
  orders: {Abel: {targets: [Misha, Sasha]}}
  never: [{type: shot, target: Sasha}]
- rule: at will means the likeliest knock-out
  units: {Sasha: D4 N}
  orders: {Abel: {targets: null}}
  events: [{type: shot, target: Sasha, at_will: true}]
- rule: then the nearest
  units: {Sasha: D6 S}
  orders: {Abel: {targets: ["*"]}}
  events: [{type: shot, target: Sasha}]
