given:
  units: {Abel: C6 N, Misha: C5 S}
  orders: {Abel: {circle: Misha, targets: null}, Misha: {targets: [Abel]}}
  # Abel shoots first and glances off, so that Misha's answer can be seen too.
  dice: {abel/initiative: 6, misha/initiative: 1, abel/shot/misha: 6, abel/difficulty/misha: 1,
         abel/damage/misha: 1, abel/location/misha: 10, abel/severity/misha: 1,
         misha/shot/abel: 6, misha/difficulty/abel: 1}
cases:
- rule: mobility 52 adds 5, and a win by two shoots the side
  dice: {abel/duel/misha: 5, misha/duel/abel: 3}
  events:
  - {type: contest, reason: duel, winner: Abel, rolls: [{die: 5, skill: 5}, {die: 3, skill: 5}]}
  - {type: damage, unit: Misha, side: side}
  - {type: shot, unit: Misha, factors: {close: 1, moving: 2}}
  - {type: damage, unit: Abel, side: front}
  after: {Abel: {at: C6}, Misha: {at: C5}}
- rule: a win by three shoots the rear
  dice: {abel/duel/misha: 6, misha/duel/abel: 3}
  events: [{type: damage, unit: Misha, side: rear}]
- rule: on a tie both shoot the front, whichever way they face
  units: {Abel: C6 S, Misha: C5 N}
  dice: {abel/duel/misha: 3, misha/duel/abel: 3}
  events:
  - {type: contest, winner: null}
  - {type: damage, unit: Misha, side: front}
  - {type: damage, unit: Abel, side: front}
- rule: the tank that is circled may win
  units: {Misha: {at: C5, facing: S, model: {speed_kmh: 50, ps_per_tonne: 15}}}
  dice: {abel/duel/misha: 3, misha/duel/abel: 2}
  events: [{type: contest, winner: Misha, rolls: [{skill: 5}, {skill: 7}]}, {type: damage, unit: Abel, side: side}]
- rule: a tank that can only pivot has no mobility, and at best keeps its front round
  units: {Abel: {at: C6, model: {speed_kmh: 10, ps_per_tonne: 2}}, Misha: {at: C5, damage: {tracks: destroyed}}}
  dice: {abel/duel/misha: 1, misha/duel/abel: 6}
  events: [{type: contest, winner: Misha, rolls: [{skill: 1}, {skill: 0}]}, {type: damage, unit: Abel, side: front}]
- rule: a tank that cannot pivot loses by three
  units: {Misha: {at: C5, facing: S, damage: {tracks: wrecked}}}
  dice: {abel/duel/misha: 1, misha/duel/abel: 6}
  events: [{type: contest, winner: Abel}, {type: damage, unit: Misha, side: rear}]
- rule: nor can it bring a fixed gun to bear
  units: {Misha: {at: C5, facing: N, damage: {tracks: wrecked}, model: {turret: none}}}
  dice: {misha/shot/abel: null, misha/difficulty/abel: null}
  events: [{type: contest}, {type: no_shot, unit: Misha, reason: out of arc}]
- rule: a tank that can only pivot may still offer a duel, and is not moving
  units: {Abel: {at: C6, damage: {tracks: destroyed}}}
  dice: {abel/duel/misha: 1, misha/duel/abel: 1}
  events: [{type: contest, winner: Misha, rolls: [{skill: 0}, {skill: 5}]}, {type: shot, unit: Misha, factors: {close: 1}}]
- rule: two tanks that circle each other duel once
  orders: {Misha: {circle: Abel}}
  dice: {abel/duel/misha: 4, misha/duel/abel: 3}
  events: [{type: contest, winner: Abel}]
  never: [{type: contest, rolls: [{unit: Misha}, {unit: Abel}]}]
- rule: a tank drives up to the one that it is to circle
  units: {Abel: C9 N}
  dice: {abel/duel/misha: 4, misha/duel/abel: 3}
  events: [{type: move, unit: Abel, path: [C8, C7, C6]}, {type: contest, reason: duel}]
- rule: no duel between levels
  map: {heights: {C5: 1}}
  events: [{type: idle, task: circle, reason: not on its level}]
  never: [{type: contest}]
