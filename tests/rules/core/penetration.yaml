given:
  units: {Abel: C9 N, Misha: C5 S}
  orders: {Abel: {targets: [Misha]}}
  dice: {abel/shot/misha: 6}
cases:
- rule: 41 mm over rounds up to 5
  units: {Misha: {at: C5, facing: S, model: {armour: {front: 49}}}}
  events: [{type: damage, value: 5}]
- rule: 40 mm over is 4
  units: {Misha: {at: C5, facing: S, model: {armour: {front: 50}}}}
  events: [{type: damage, value: 4}]
- rule: 9 mm short is 0, and a total of 4 glances
  units: {Misha: {at: C5, facing: S, model: {armour: {front: 99}}}}
  dice: {abel/damage/misha: 4}
  events: [{type: damage, value: 0, result: glance, location: null, severity: null}]
- rule: 10 mm short is -1, and a total of 5 is a hit
  units: {Misha: {at: C5, facing: S, model: {armour: {front: 100}}}}
  dice: {abel/damage/misha: 6}
  events: [{type: damage, value: -1, result: hit}]
- rule: 20 mm short cannot hurt
  units: {Misha: {at: C5, facing: S, model: {armour: {front: 110}}}}
  dice: {abel/damage/misha: 6}
  events: [{type: damage, value: -2, result: glance}]
- rule: a total of 10 is critical and goes straight to severity 6
  dice: {abel/damage/misha: 5, abel/location/misha: 3}
  events: [{type: damage, result: critical, location: tracks, severity: 6, forced: true}]
- rule: unless the house wants 11
  rules: {worst_from: 11}
  dice: {abel/damage/misha: 5, abel/location/misha: 3, abel/severity/misha: 1}
  events: [{type: damage, result: critical, severity: 1}]
- {rule: location 1, dice: {abel/location/misha: 1}, events: [{type: damage, location: turret}]}
- {rule: location 2, dice: {abel/location/misha: 2}, events: [{type: damage, location: turret}]}
- {rule: location 3, dice: {abel/location/misha: 3}, events: [{type: damage, location: tracks}]}
- {rule: location 4, dice: {abel/location/misha: 4}, events: [{type: damage, location: tracks}]}
- {rule: location 5, dice: {abel/location/misha: 5}, events: [{type: damage, location: crew}]}
- {rule: location 6, dice: {abel/location/misha: 6}, events: [{type: damage, location: crew}]}
- {rule: location 7, dice: {abel/location/misha: 7}, events: [{type: damage, location: crew}]}
- {rule: location 8, dice: {abel/location/misha: 8}, events: [{type: damage, location: crew}]}
- {rule: location 9, dice: {abel/location/misha: 9}, events: [{type: damage, location: fuel}]}
- {rule: location 10, dice: {abel/location/misha: 10}, events: [{type: damage, location: ammo}]}
