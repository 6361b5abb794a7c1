given:
  # Misha has moved, so that its crew mend nothing this turn.
  units: {Abel: C9 N, Misha: {at: C4, facing: S}, Sasha: L1 S}
  orders: {Abel: {targets: [Misha]}, Misha: {to: C5}}
  dice: {abel/shot/misha: 6, abel/difficulty/misha: 1, abel/damage/misha: 1, abel/location/misha: 1}
cases:
- {rule: 1 does nothing, dice: {abel/severity/misha: 1}, after: {Misha: {damage: {turret: ok, gun: ok}}}}
- {rule: 2 jams it, dice: {abel/severity/misha: 2}, after: {Misha: {damage: {turret: jammed}}}}
- {rule: 3 jams it badly, dice: {abel/severity/misha: 3}, after: {Misha: {damage: {turret: badly jammed}}}}
- {rule: 4 damages the gun, dice: {abel/severity/misha: 4}, after: {Misha: {damage: {turret: ok, gun: damaged}}}}
- rule: 5 blows it off, the gunner is unhurt, and the tank can still drive
  dice: {abel/severity/misha: 5}
  never: [{type: injury}]
  after: {Misha: {damage: {turret: blown off}, out: null}}
  then:
  - orders: {Misha: {to: C6, targets: [Abel]}}
    events: [{type: move, path: [C6]}, {type: no_shot, reason: gun destroyed}]
- rule: 6 blows it off and the gunner rolls for injury
  dice: {abel/severity/misha: 6, abel/injury/misha.gunner: 3}
  after: {Misha: {damage: {turret: blown off}, crew: {gunner: {stage: 3}, driver: {stage: 1}}}}
- rule: a repeat keeps the worse jam
  units: {Misha: {damage: {turret: badly jammed}}}
  dice: {abel/severity/misha: 2}
  after: {Misha: {damage: {turret: badly jammed}}}
- rule: a jam and a damaged gun are separate
  units: {Misha: {damage: {turret: jammed}}}
  dice: {abel/severity/misha: 4}
  after: {Misha: {damage: {turret: jammed, gun: damaged}}}
- rule: no turret cannot jam
  units: {Misha: {model: {turret: none}}}
  dice: {abel/severity/misha: 3}
  events: [{type: damage, effect: nothing}]
- rule: with no turret 5 destroys the gun
  units: {Misha: {model: {turret: none}}}
  dice: {abel/severity/misha: 5}
  after: {Misha: {damage: {turret: ok, gun: destroyed}}}
- rule: a lost turret cannot be hurt again
  units: {Misha: {damage: {turret: blown off}}}
  dice: {abel/severity/misha: 6}
  never: [{type: injury}]
