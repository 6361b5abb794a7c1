given:
  rules: {modules: [walkers]}
  units: {Abel: {at: E8, model: {locomotion: walker, walker: {legs: 2}}}, Misha: E4 S}
cases:
- rule: standing up is one action and the move the other, which leaves no shot
  units: {Abel: {modules: {walkers: {squatting: true}}}}
  orders: {Abel: {to: E6, targets: ["*"]}}
  events: [{type: action, action: stand}, {type: move, path: [E7, E6]}, {type: no_shot}]
- rule: with a target named it stands up and fires
  units: {Abel: {modules: {walkers: {squatting: true}}}}
  orders: {Abel: {to: E6, targets: [Misha]}}
  events: [{type: action, action: stand}, {type: move, path: []}, {type: shot}]
- rule: squatting in deep water it is wholly submerged, and cannot be fired at
  map: {terrain: ".. ~~ .."}
  units: {Abel: {at: A2, modules: {walkers: {sealed: true, squatting: true}}}, Misha: B1 S}
  orders: {Misha: {targets: [Abel]}}
  events: [{type: no_shot, unit: Misha, reason: not in sight}]
- rule: two legs with a heavy gun that were told only to move do not fire unbraced
  units: {Abel: {model: {gun: {calibre: 88}}}}
  orders: {Abel: {to: E7, targets: null}}
  events: [{type: no_shot, unit: Abel}]
  then: [{orders: {Abel: {targets: null}}, events: [{type: action, action: brace}, {type: shot}], never: [{type: check, check: recoil}]}]
- rule: told to fire at will, they risk it
  units: {Abel: {model: {gun: {calibre: 88}}}}
  orders: {Abel: {to: E7, targets: ["*"]}}
  events: [{type: check, check: recoil}]
- rule: backing up while rolling goes one pace, and is the double
  rules: {modules: [walkers, momentum]}
  units: {Abel: {model: {walker: {legs: 4}}, modules: {momentum: {heading: N}}}}
  orders: {Abel: {to: E12, reverse: true, targets: [Misha]}}
  events: [{type: move, path: [E9, E10]}, {type: no_shot, unit: Abel}]
- rule: in the first edition it keeps its shot
  rules: {modules: [walkers, momentum], edition: 1}
  units: {Abel: {model: {walker: {legs: 4}}, modules: {momentum: {heading: N}}}}
  orders: {Abel: {to: E10, reverse: true, targets: [Misha]}}
  events: [{type: shot}]
- rule: two tiles of sand spend a whole move of four, so no sidestep follows
  map: {terrain: ".. .. :: :: .."}
  units: {Abel: {at: A5}, Misha: B1 S}
  orders: {Abel: {to: A3}}
  after: {Abel: {at: A3}}
  then: [{orders: {Abel: {tasks: [{kind: sidestep, what: right}]}}, after: {Abel: {at: A3}}}]
- rule: one tile of it spends half, and one may
  map: {terrain: ".. .. :: :: .."}
  units: {Abel: {at: A5}, Misha: B1 S}
  orders: {Abel: {to: A4}}
  then: [{orders: {Abel: {tasks: [{kind: sidestep, what: right}]}}, after: {Abel: {at: B4}}}]
- rule: squatting takes the move and leaves the shot; in the first edition standing takes the next move
  rules: {edition: 1}
  orders: {Abel: {targets: [Misha], tasks: [{kind: stance, what: kneeling}]}}
  dice: {abel/shot/misha: 1, abel/difficulty/misha: 6}
  events: [{type: action, action: squat}, {type: shot}]
  then:
  - {orders: {Abel: {to: E6}}, events: [{type: action, action: stand}], after: {Abel: {at: E8}}}
  - {orders: {Abel: {to: E6}}, after: {Abel: {at: E6}}}
- rule: a second special action takes the shot, and there is no third
  orders: {Abel: {targets: [Misha], tasks: [{kind: stance, what: kneeling}, {kind: brace}, {kind: seal}]}}
  events: [{type: idle, task: seal}, {type: no_shot}]
  after: {Abel: {modules: {walkers: {squatting: true, braced: true}}}}
- rule: what is done already costs nothing
  units: {Abel: {modules: {walkers: {braced: true}}}}
  orders: {Abel: {targets: [Misha], tasks: [{kind: stance, what: kneeling}, {kind: brace}]}}
  events: [{type: shot}]
- {rule: the free turn goes with a special action, orders: {Abel: {face: NE, tasks: [{kind: brace}]}}, after: {Abel: {facing: NE, modules: {walkers: {braced: true}}}}}
- rule: but no more than that, and the report says so
  orders: {Abel: {face: E, tasks: [{kind: stance, what: kneeling}]}}
  events: [{type: move, facing: NE, short: it cannot turn as far as it was told}]
  then: [{orders: {Abel: {face: S}}, events: [{type: move, facing: E, short: it cannot turn as far as it was told}]}]
- rule: with momentum it must first be stopped
  rules: {modules: [walkers, momentum]}
  units: {Abel: {modules: {momentum: {heading: N}}}}
  orders: {Abel: {tasks: [{kind: brace}]}}
  events: [{type: idle, task: brace}, {type: halt}]
  then: [{orders: {Abel: {tasks: [{kind: brace}]}}, after: {Abel: {modules: {walkers: {braced: true}}}}}]
- rule: transforming takes both actions, and then it is a vehicle
  units: {Abel: {model: {walker: {transforms: wheeled}}}}
  orders: {Abel: {targets: [Misha], tasks: [{kind: transform}]}}
  never: [{type: shot}]
  after: {Abel: {model: {locomotion: wheeled}}}
  then:
  - orders: {Abel: {to: A8, targets: [Misha]}}
    dice: {abel/shot/misha: 1, abel/difficulty/misha: 6}
    events: [{type: shot, factors: {medium: 2}}]
  - {orders: {Abel: {tasks: [{kind: transform}]}}, after: {Abel: {model: {locomotion: walker}}}}
- {rule: not every walker can, orders: {Abel: {tasks: [{kind: transform}]}}, events: [{type: idle, reason: it is not built to}]}
- rule: sealing takes a d4 of actions, and opens deep water
  map: {terrain: ".. ~~ .."}
  units: {Abel: {at: A3}, Misha: B1 S}
  orders: {Abel: {tasks: [{kind: seal}]}}
  dice: {abel/seal: 3}
  events: [{type: action, left: 1}]
  then:
  - orders: {Abel: {to: A2, targets: [Misha]}}
    dice: {abel/shot/misha: 1, abel/difficulty/misha: 6}
    events: [{type: action, left: 0}, {type: shot}]
    after: {Abel: {at: A3}}
  - orders: {Abel: {to: A2, targets: [Misha]}, Misha: {targets: [Abel]}}
    dice: {abel/footing: 1, abel/wading: 1, misha/shot/abel: 1, misha/difficulty/abel: 6}
    events: [{type: shot, unit: Misha, factors: {close: 1, moving: 2, snorkelling: 2}}]
    never: [{type: shot, unit: Abel}]
- {rule: unsealed it stays out, map: {terrain: ".. ~~ .."}, units: {Abel: {at: A3}, Misha: B1 S}, orders: {Abel: {to: A1}}, events: [{type: move, path: [], short: no way}]}
- rule: climbing down takes both actions, under fire
  orders: {Abel: {to: E6, tasks: [{kind: bail out}]}}
  events: [{type: leave, phase: end}]
  never: [{type: check}]
  after: {Abel: {at: E8, out: abandoned}}
- rule: jumping takes one, on a half check
  orders: {Abel: {tasks: [{kind: bail out, what: fast}]}}
  dice: {abel/jump: 7}
  events: [{type: check, needs: 7, passed: true}, {type: leave, phase: movement}]
  never: [{type: injury}]
- rule: a failed jump hurts
  orders: {Abel: {tasks: [{kind: bail out, what: fast}]}}
  dice: {abel/jump: 8, abel/injury/abel.driver: 5}
  events: [{type: injury, crew: driver, modifier: -3, after: 2}, {type: out, reason: abandoned}]
- {rule: a squatting walker is left in one action, units: {Abel: {modules: {walkers: {squatting: true}}}}, orders: {Abel: {tasks: [{kind: bail out}]}}, events: [{type: leave, phase: movement}]}
- {rule: so is a low one, units: {Abel: {model: {walker: {tall: false}}}}, orders: {Abel: {tasks: [{kind: bail out}]}}, events: [{type: leave, phase: movement}]}
