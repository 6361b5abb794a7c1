given:
  # Misha has moved, so that its crew mend nothing this turn.
  units: {Abel: C9 N, Misha: {at: C4, facing: S}, Sasha: L1 S}
  orders: {Abel: {targets: [Misha]}, Misha: {to: C5}}
  dice: {abel/shot/misha: 6, abel/difficulty/misha: 1, abel/damage/misha: 1, abel/location/misha: 9}
cases:
- {rule: 1 does nothing, dice: {abel/severity/misha: 1}, after: {Misha: {damage: {fuel: ok}, fuel: 9}}}
- {rule: 2 leaks a turn more, dice: {abel/severity/misha: 2}, after: {Misha: {damage: {fuel: leak}, fuel: 8}}}
- {rule: 3 leaks three, dice: {abel/severity/misha: 3}, after: {Misha: {damage: {fuel: large leak}, fuel: 6}}}
- rule: 4 bursts the tank, which stops the vehicle
  dice: {abel/severity/misha: 4}
  after: {Misha: {damage: {fuel: burst, fire: none}}}
  then: [{orders: {Misha: {to: C7}}, after: {Misha: {at: C5}}}]
- rule: a second burst undoes no repair
  units: {Misha: {damage: {fuel: burst, patches: 1}}}
  dice: {abel/severity/misha: 4, misha/firefight/misha.commander: 6, misha/injury/misha.commander: 1,
         misha/repair/misha.commander: 6}
  after: {Misha: {damage: {patches: 2}}}
- rule: even a glance sets a burst tank alight
  units: {Misha: {damage: {fuel: burst}, model: {armour: {front: 200}}}}
  dice: {abel/location/misha: null}
  events: [{type: damage, result: glance}, {type: harm, effect: engine fire}, {type: test, task: firefight}]
- rule: 5 destroys the vehicle, and each man escapes or takes a die
  dice: {abel/severity/misha: 5, misha/escape/misha.loader: 6, misha/escape/misha.gunner: 1,
         misha/escape-against/misha.gunner: 3, misha/injury/misha.gunner: 2}
  events: [{type: out, unit: Misha}]
  never: [{type: test, task: firefight}]
  after: {Misha: {crew: {loader: {at: C5, stage: 1}, gunner: {at: null, stage: 2}}}}
  then: [{events: [{type: test, task: escape, crew: gunner, skill: 1}]}]
- rule: 6 kills everyone
  dice: {abel/severity/misha: 6}
  after: {Misha: {out: exploded, crew: {commander: {stage: 6}, gunner: {stage: 6}, driver: {stage: 6}, loader: {stage: 6}}}}
