given:
  # Misha has moved, so that its crew mend nothing this turn.
  units: {Abel: C9 N, Misha: {at: C4, facing: S}, Sasha: L1 S}
  orders: {Abel: {targets: [Misha]}, Misha: {to: C5}}
  dice: {abel/shot/misha: 6, abel/difficulty/misha: 1, abel/damage/misha: 1, abel/location/misha: 10}
cases:
- {rule: 1 does nothing, dice: {abel/severity/misha: 1}, events: [{type: damage, effect: nothing}]}
- {rule: 2 does nothing, dice: {abel/severity/misha: 2}, events: [{type: damage, effect: nothing}]}
- {rule: 3 is a catastrophic fire, dice: {abel/severity/misha: 3}, events: [{type: injury, cause: fire}]}
- rule: 4 deals the dice again in a tank that is ablaze
  units: {Misha: {damage: {fire: catastrophic}}}
  dice: {abel/severity/misha: 4, abel/injury/misha.loader: 1, abel/injury/misha.loader/2: 1,
         abel/injury/misha.loader/3: 2}
  events: [{type: injury, crew: loader, by: Abel, after: 2}]
- {rule: 5 explodes, dice: {abel/severity/misha: 5}, after: {Misha: {out: exploded, crew: {gunner: {stage: 6}}}}}
- {rule: 6 explodes, dice: {abel/severity/misha: 6}, after: {Misha: {out: exploded, crew: {driver: {stage: 6}}}}}
