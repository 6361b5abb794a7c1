given:
  rules: {modules: [walkers]}
  units:
    Abel: {at: E8, model: {locomotion: walker, walker: {legs: 2, class: heavy}}}
    Misha: {at: E5, facing: S, model: {locomotion: walker, walker: {legs: 4, class: light, transforms: tracked}}}
  orders: {Abel: {targets: null, tasks: [{kind: ram, unit: Misha}]}}
cases:
- rule: a rammer goes up to its target, and both roll by the difference in class
  dice: {abel/damage/misha: 1, abel/location/misha: 1, abel/severity/misha: 1}
  events: [{type: move, path: [E7, E6]}, {type: damage, unit: Misha, value: 4}, {type: damage, unit: Abel, value: 0}]
  never: [{type: shot}, {type: check}]
  then: [{orders: {Misha: {tasks: [{kind: transform}]}}, events: [{type: idle, reason: it is too badly damaged}]}]
- {rule: a target out of reach is not rammed, units: {Misha: {at: E1}}, events: [{type: idle, task: ram}, {type: shot}]}
- {rule: a critical topples on 15, dice: {abel/damage/misha: 6, abel/location/misha: 3, misha/footing: 15}, events: [{type: fall, how: toppled, direction: N}]}
- {rule: and not on 14, dice: {abel/damage/misha: 6, abel/location/misha: 3, misha/footing: 14}, never: [{type: fall, unit: Misha}]}
- rule: a heavy walker never topples, but collapses with two bad legs
  units: {Misha: {model: {walker: {class: heavy}}, modules: {walkers: {legs: [{number: 1, harm: crippled}]}}}}
  dice: {abel/damage/misha: 6, abel/location/misha: 3, abel/severity/misha: 4, abel/leg/misha: 2}
  events: [{type: fall, unit: Misha, how: collapsed}]
- rule: a tank has a class by its weight, and may ram a walker
  units: {Abel: {model: {locomotion: tracked, walker: null, weight_t: 25}}}
  events: [{type: damage, unit: Misha, value: 3}]
