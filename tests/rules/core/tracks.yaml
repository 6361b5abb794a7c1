given:
  # Misha has moved, so that its crew mend nothing this turn.
  units: {Abel: C9 N, Misha: {at: C4, facing: S}, Sasha: L1 S}
  orders: {Abel: {targets: [Misha]}, Misha: {to: C5}}
  dice: {abel/shot/misha: 6, abel/difficulty/misha: 1, abel/damage/misha: 1, abel/location/misha: 3}
cases:
- {rule: 1 does nothing, dice: {abel/severity/misha: 1}, after: {Misha: {damage: {tracks: ok}}}}
- rule: 2 shoots a track off, which leaves a pivot
  dice: {abel/severity/misha: 2}
  after: {Misha: {damage: {tracks: shot off}}}
  then: [{orders: {Misha: {to: C7, face: E}}, after: {Misha: {at: C5, facing: E}}}]
- {rule: 3 damages them, dice: {abel/severity/misha: 3}, after: {Misha: {damage: {tracks: damaged}}}}
- rule: 4 destroys them for good, which leaves a pivot
  dice: {abel/severity/misha: 4}
  after: {Misha: {damage: {tracks: destroyed}}}
  then: [{orders: {Misha: {to: C7, face: E}}, never: [{type: test}], after: {Misha: {at: C5, facing: E}}}]
- {rule: 5 destroys them, dice: {abel/severity/misha: 5}, after: {Misha: {damage: {tracks: destroyed}}}}
- {rule: 6 destroys them, dice: {abel/severity/misha: 6}, after: {Misha: {damage: {tracks: destroyed}}}}
- rule: a second hit stops the pivot too, but not the turret
  units: {Misha: {facing: N, damage: {tracks: destroyed}}}
  dice: {abel/severity/misha: 2, abel/damage/misha: 1}
  then: [{orders: {Misha: {face: E, targets: [Abel]}}, events: [{type: shot}], after: {Misha: {facing: N}}}]
- rule: a 1 is no second hit
  units: {Misha: {damage: {tracks: destroyed}}}
  dice: {abel/severity/misha: 1}
  after: {Misha: {damage: {tracks: destroyed}}}
- rule: two mendable results keep the worse
  units: {Misha: {damage: {tracks: damaged}}}
  dice: {abel/severity/misha: 2}
  events: [{type: test, what: tracks, difficulty: 0}]
