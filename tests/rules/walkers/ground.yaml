given:
  rules: {modules: [walkers]}
  units: {Abel: {at: A5, model: {locomotion: walker, walker: {legs: 2}}}, Misha: A1 S}
  orders: {Abel: {to: A2}}
cases:
- {rule: a failed check stops it before a hedge, map: {terrain: ". . h . ."}, dice: {abel/obstacle: 15}, after: {Abel: {at: A4}}}
- rule: a passed one takes it through, with its shot
  map: {terrain: ". . h . ."}
  orders: {Abel: {targets: [Misha]}}
  dice: {abel/obstacle: 14}
  events: [{type: move, path: [A4, A3, A2]}, {type: check, needs: 14}, {type: shot}]
- {rule: a 20 fails whatever the skill, map: {terrain: ". . h . ."}, units: {Abel: {crew: {driver: {driving: 9}}}}, dice: {abel/obstacle: 20}, after: {Abel: {at: A4}}}
- rule: a wall takes the other action too
  map: {terrain: ". . - . ."}
  orders: {Abel: {targets: null}}
  dice: {abel/obstacle: 1}
  events: [{type: no_shot, reason: the obstacle took its other action}]
  after: {Abel: {at: A2}}
- rule: a named target keeps it this side
  map: {terrain: ". . - . ."}
  orders: {Abel: {targets: [Misha]}}
  events: [{type: move, path: [A4], short: going on would cost it the shot}, {type: shot}]
- {rule: a roadblock wider than half a move is impassable, map: {terrain: ". . B B B ."}, units: {Abel: {at: A6}}, events: [{type: move, path: [], short: no way}]}
- rule: one roll is made, for the worst ground
  map: {terrain: ". . r T ."}
  dice: {abel/footing: 18}
  events: [{type: footing, cause: rubble, fails_from: 19, failed: false}]
  never: [{type: footing, cause: woods}]
- rule: a bog ends the move, and clears by itself
  map: {terrain: ". . . T ."}
  dice: {abel/footing: 20}
  after: {Abel: {at: A4}}
  then: [{orders: {Abel: {to: A2}}, after: {Abel: {at: A2}}}]
- rule: with momentum a runner re-rolls a pass, and there is no d6
  rules: {modules: [walkers, momentum]}
  map: {terrain: ". . . T ."}
  units: {Abel: {modules: {momentum: {heading: N}}}}
  dice: {abel/footing: 3, abel/footing/2: 20}
  never: [{type: bog_check}]
  after: {Abel: {at: A4, modules: {momentum: null}}}
- {rule: a bog in rubble topples on a second 20, map: {terrain: ". . . r ."}, dice: {abel/footing: 19, abel/footing/2: 20}, events: [{type: fall, how: toppled}]}
- {rule: and not on less, map: {terrain: ". . . r ."}, dice: {abel/footing: 19, abel/footing/2: 19}, never: [{type: fall}]}
- {rule: in heavy rubble on 18, map: {terrain: ". . . % ."}, dice: {abel/footing: 18, abel/footing/2: 18}, events: [{type: fall}]}
- rule: wire takes a d10 of actions
  map: {terrain: ". . . x ."}
  dice: {abel/footing: 20, abel/clear-wire: 3}
  then:
  - {orders: {Abel: {to: A2, targets: null}}, never: [{type: shot}], after: {Abel: {at: A4}}}
  - {orders: {Abel: {to: A2}}, after: {Abel: {at: A4}}}
  - {orders: {Abel: {to: A2}}, after: {Abel: {at: A2}}}
- rule: with wire trailing, the next bog is a fall
  map: {terrain: ". . T x ."}
  units: {Abel: {at: A4, modules: {walkers: {job: clear wire, actions_left: 9}}}}
  orders: {Abel: {tasks: [{kind: tear free}]}}
  dice: {abel/footing: 20}
  events: [{type: fall, at: A3}]
- rule: a fall on a steep hill goes to the bottom, with a whole injury die
  map: {terrain: ". . ^ . .", heights: {A3: 1, A2: 2}}
  dice: {abel/footing: 19, abel/injury/abel.driver: 3}
  events: [{type: fall, tumbled: true, at: A4}, {type: injury, crew: driver, after: 3}]
- {rule: a failed wading check stops it in the water, map: {terrain: ". . . s ."}, dice: {abel/footing: 1, abel/wading: 15}, after: {Abel: {at: A4}}}
- {rule: or where it stands, map: {terrain: ". . . . s"}, dice: {abel/wading: 15}, after: {Abel: {at: A5}}}
- {rule: a flood adds 1 to the roll, map: {terrain: ". . . S ."}, dice: {abel/footing: 18}, events: [{type: fall}]}
- rule: a crew toppled in a stream swims on a half check
  map: {terrain: ". . . f ."}
  dice: {abel/footing: 18, abel/injury/abel.driver: 1, abel/drowning: 7}
  after: {Abel: {out: abandoned, crew: {driver: {stage: 1, at: A4}}}}
- rule: or drowns
  map: {terrain: ". . . f ."}
  dice: {abel/footing: 18, abel/injury/abel.driver: 1, abel/drowning: 8}
  after: {Abel: {out: crew lost, crew: {driver: {stage: 6}}}}
- rule: six legs collapse where others topple
  map: {terrain: ". . . f ."}
  units: {Abel: {model: {walker: {legs: 6}}}}
  dice: {abel/footing: 19}
  events: [{type: fall, how: collapsed}]
  never: [{type: check, check: drowning}]
- {rule: a campaign can rewrite a row, rules: {options: {walkers: {ground: {sand: {speed: 0.25}}}}}, map: {terrain: ". . : : ."}, after: {Abel: {at: A4}}}
- rule: a crew knocked over in a swollen stream has a whole check against drowning
  map: {terrain: ". . . F ."}
  dice: {abel/footing: 17, abel/injury/abel.driver: 1, abel/drowning: 14}
  events: [{type: check, check: drowning, needs: 14, passed: true}]
