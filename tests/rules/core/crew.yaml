given:
  # Misha has moved, so that its crew mend nothing this turn.
  units: {Abel: C9 N, Misha: {at: C4, facing: S}, Sasha: L1 S}
  orders: {Abel: {targets: [Misha]}, Misha: {to: C5}}
  dice: {abel/shot/misha: 6, abel/difficulty/misha: 1, abel/damage/misha: 1, abel/location/misha: 5}
cases:
- {rule: 1 does nothing, dice: {abel/severity/misha: 1}, never: [{type: injury}]}
- rule: 2 is one die to a random man
  dice: {abel/severity/misha: 2, abel/victim/misha: 4, abel/injury/misha.loader: 2}
  events: [{type: injury, unit: Misha, crew: loader, die: 2, before: 1, after: 2}]
  after: {Misha: {crew: {commander: {stage: 1}, gunner: {stage: 1}, driver: {stage: 1}}}}
- rule: 3 is two dice, and 4 then 1 changes nothing
  dice: {abel/severity/misha: 3, abel/victim/misha: 1, abel/victim/misha/2: 1,
         abel/injury/misha.commander: 4, abel/injury/misha.commander/2: 1}
  events: [{type: injury, before: 1, after: 4}, {type: injury, before: 4, after: 4}]
- rule: 4 then 2 is one stage up
  dice: {abel/severity/misha: 3, abel/victim/misha: 1, abel/victim/misha/2: 1,
         abel/injury/misha.commander: 4, abel/injury/misha.commander/2: 2}
  events: [{type: injury, before: 4, after: 5}]
- rule: 4 is three dice, 4 then 3 is death, and the dead take no more
  dice: {abel/severity/misha: 4, abel/victim/misha: 1, abel/victim/misha/2: 1, abel/victim/misha/3: 1,
         abel/injury/misha.commander: 4, abel/injury/misha.commander/2: 3, abel/injury/misha.gunner: 6}
  events: [{type: injury, after: 4}, {type: injury, after: 6}, {type: injury, crew: gunner, among: 3, after: 6}]
- rule: 5 is an engine fire, fought in the same turn by the best engineer, who takes a die
  dice: {abel/severity/misha: 5, misha/firefight/misha.commander: 3, misha/firefight-against/misha.commander: 6,
         misha/injury/misha.commander: 2}
  events: [{type: test, task: firefight, difficulty: 0, passed: true}, {type: injury, crew: commander}]
  after: {Misha: {damage: {fire: none}}}
- rule: 6 is three dice each at once, then a difficult test
  dice: {abel/severity/misha: 6, abel/injury/misha.commander: 1, abel/injury/misha.commander/2: 2,
         abel/injury/misha.commander/3: 1, abel/injury/misha.gunner: 6, abel/injury/misha.driver: 6,
         abel/injury/misha.loader: 6, misha/firefight/misha.commander: 6,
         misha/firefight-against/misha.commander: 6}
  events: [{type: test, task: firefight, skill: 3, difficulty: 2, passed: true}]
  after: {Misha: {damage: {fire: none}, out: null}}
- rule: with nobody conscious the tank is out, and one die each is the gentle setting
  rules: {catastrophic_dice: 1}
  dice: {abel/severity/misha: 6, abel/injury/misha.commander: 4, abel/injury/misha.gunner: 4,
         abel/injury/misha.driver: 4, abel/injury/misha.loader: 4, misha/injury/misha.loader: 1}
  events: [{type: out, unit: Misha, by: Abel}]
  never: [{type: test, task: escape}]
  after: {Misha: {out: burnt out, crew: {loader: {stage: 4}}}}
