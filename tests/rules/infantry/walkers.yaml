given:
  rules: {modules: [walkers, soldiers]}
  units: {Abel: {at: E6}, Wader: {at: E5, facing: S, kind: Stevedore}}
cases:
- rule: a stomp kills a man who fails his check, and leaves a halted walker its shot
  units: {Baker: {at: E12, kind: tank}}
  orders: {Wader: {targets: [Baker], tasks: [{kind: stomp, unit: Abel}]}}
  dice: {abel/dive: 15}
  events: [{type: shot}, {type: stomp}, {type: check, needs: 14, passed: false}, {type: death, cause: crushed}]
- rule: after a move it takes the shot, and a prone man has five added
  units: {Abel: {at: E8, modules: {soldiers: {stance: prone}}}}
  orders: {Wader: {targets: [Abel], tasks: [{kind: stomp, unit: Abel}]}}
  dice: {abel/dive: 9}
  events: [{type: no_shot, reason: it is stomping}, {type: check, modifiers: {prone: 5}, passed: true}]
- rule: a wounded man has five added, and less skill
  units: {Abel: {stage: 2}}
  orders: {Wader: {tasks: [{kind: stomp, unit: Abel}]}}
  events: [{type: check, check: dive, needs: 12, modifiers: {wounded: 5}}]
- rule: an earthwork caves in, and whoever passes a half check gets clear
  map: {terrain: "..U..."}
  units: {Abel: {at: C1}, Wader: {at: B1, facing: E}}
  orders: {Wader: {tasks: [{kind: flatten, what: C1}]}}
  dice: {abel/dive: 7}
  events: [{type: stomp, earthwork: trench}, {type: check, needs: 7, passed: true}]
  after: {Abel: {at: D1}}
  then: [{orders: {Wader: {tasks: [{kind: flatten, what: C1}]}}, events: [{type: stomp, earthwork: null}]}]
- rule: a stomp destroys a soft vehicle
  units: {Abel: {kind: Lorry}}
  orders: {Wader: {tasks: [{kind: stomp, unit: Abel}]}}
  after: {Abel: {out: destroyed}}
- rule: a stomp on armour is a ram
  units: {Abel: {kind: tank}}
  orders: {Wader: {tasks: [{kind: stomp, unit: Abel}]}}
  events: [{type: blow, kind: ram}]
- rule: a tall walker fires down into a trench
  map: {terrain: "....U."}
  units: {Abel: {at: E1}, Wader: {at: A1, facing: E}}
  orders: {Wader: {targets: [Abel]}}
  events: [{type: shot, factors: {medium: 2, dug in: 1, seen from above: -1}}]
- rule: a man within three tiles who fails his gut check may come no closer next turn
  units: {Abel: {at: E8}}
  dice: {abel/fear: 15}
  then:
  - {orders: {Abel: {to: E6}}, dice: {abel/fear: 14}, after: {Abel: {at: E8}}}
  - {orders: {Abel: {to: E6}}, after: {Abel: {at: E6}}}
- {rule: four tiles is out of its shadow, units: {Abel: {at: E9}}, never: [{type: check}]}
- {rule: six legs frighten nobody, units: {Wader: {kind: Dor Beetle}}, never: [{type: check}]}
- rule: the rungs of a tall walker take a rider's shot too
  units: {Abel: {at: E9}, Zed: {at: E5, carrier: Wader}}
  orders: {Zed: {targets: [Abel], tasks: [{kind: dismount}]}}
  events: [{type: ride}, {type: no_shot, reason: the rungs take both his actions}]
- rule: he may jump, on a half check, or take a die at three less
  units: {Abel: {at: E9}, Zed: {at: E5, carrier: Wader}}
  orders: {Zed: {targets: [Abel], tasks: [{kind: bail out, what: fast}]}}
  dice: {zed/leap: 8, zed/injury/zed.1: 5}
  events: [{type: check, needs: 7, passed: false}, {type: injury, modifier: -3, after: 2}, {type: shot, unit: Zed}]
- rule: a squatting walker takes only his move
  units: {Abel: {at: E9}, Wader: {modules: {walkers: {squatting: true}}}, Zed: {at: E5, carrier: Wader}}
  orders: {Zed: {targets: [Abel], tasks: [{kind: dismount}]}}
  events: [{type: shot, unit: Zed}]
- rule: a walker topples on the man behind it, throws its rider, and a crew that loses its nerve is broken
  units:
    Abel: {at: E4}
    Baker: {at: E12, kind: tank}
    Wader: {kind: Marabou, model: {crew: 4, gun: {calibre: 88, ammo: {AP: 100}}}, crew: {commander: {name: Ilse}}}
    Zed: {at: E5, carrier: Wader}
  orders: {Wader: {targets: [Baker]}}
  dice: {wader/recoil: 20, wader/injury/wader.commander: 1, wader/morale: 20, abel/dive: 15, zed/injury/zed.1: 1,
         wader/shot/baker: 1, wader/difficulty/baker: 6}
  events: [{type: fall, how: toppled}, {type: death, unit: Abel, cause: crushed}, {type: injury, unit: Zed, modifier: -2}]
  after: {Ilse: {modules: {walkers: {broken: true}}}}
  then:
  - orders: {Ilse: {to: E11, targets: [Baker]}}
    dice: {wader-ilse/rally: 14}
    events: [{type: move, unit: Ilse, path: []}, {type: check, check: rally, passed: true}]
- rule: a walker collapses on the man who is assaulting it, who has a half check
  units: {Wader: {kind: Dor Beetle}}
  orders: {Abel: {targets: null, tasks: [{kind: assault, unit: Wader}]}}
  dice: {abel/shot/wader: 6, abel/difficulty/wader: 1, abel/damage/wader: 6, abel/location/wader: 3, abel/dive: 8}
  rules: {options: {soldiers: {assault_mm: 80}}}
  events: [{type: fall, how: collapsed}, {type: check, needs: 7, passed: false}, {type: death, unit: Abel}]
- rule: a man within three tiles of a walker checks his nerve without seeing it
  map: {terrain: ". T T . . ."}
  units: {Abel: {at: A4}, Wader: {at: A1}}
  dice: {abel/fear: 15}
  after: {Abel: {modules: {walkers: {afraid_of: Wader}}}}
- rule: but not under fog, while it is hidden from his side
  rules: {fog: true}
  map: {terrain: ". T T . . ."}
  units: {Abel: {at: A4}, Wader: {at: A1}}
  never: [{type: check}]
- rule: a machine gun has no penalty in the turn after a move
  units: {Abel: {at: E9}, Wader: {kind: Packhorse, modules: {walkers: {moved_last_turn: true}}}}
  orders: {Wader: {targets: [Abel]}}
  events: [{type: shot, weapon: machine gun, factors: {medium: 2}}]
- rule: the main gun has
  units: {Abel: {at: E9}, Wader: {kind: Packhorse, modules: {walkers: {moved_last_turn: true}}}}
  orders: {Wader: {targets: [Abel], tasks: [{kind: weapon, what: main gun}]}}
  events: [{type: shot, factors: {medium: 2, just halted: 2}}]
- rule: with no tile named it crushes the one earthwork beside it
  map: {terrain: ". U . . . . ."}
  units: {Abel: {at: A7}, Wader: {at: A1}}
  orders: {Wader: {tasks: [{kind: flatten}]}}
  events: [{type: stomp, at: A2, earthwork: trench}]
- rule: a crew gets back into its standing walker in two actions, and it fights on
  units: {Abel: {at: E10}, Wader: {kind: Marabou}, Zed: {at: L1, kind: tank}}
  orders: {Wader: {tasks: [{kind: bail out}]}}
  after: {Wader: {out: abandoned}}
  then:
  - orders: {Wader man 1: {targets: [Abel], tasks: [{kind: mount, unit: Wader}]}}
    events: [{type: no_shot, unit: Wader man 1}, {type: reentry, unit: Wader, first: true}]
    after: {Wader: {out: null}}
  - orders: {Wader man 2: {tasks: [{kind: mount, unit: Wader}]}, Wader man 3: {tasks: [{kind: mount, unit: Wader}]}}
    events: [{type: reentry, first: false}, {type: reentry, first: false}]
  - {orders: {Wader: {to: E6}}, after: {Wader: {at: E6}}}
- rule: into a squatting one in one action, so that he may walk up first
  units: {Abel: {at: E12}, Wader: {out: abandoned, modules: {walkers: {squatting: true}}}, Yuri: {at: E2, bailed_from: Wader}}
  orders: {Yuri: {tasks: [{kind: mount, unit: Wader}]}}
  events: [{type: move, unit: Yuri}, {type: reentry}]
- rule: but not into a standing one
  units: {Abel: {at: E12}, Wader: {kind: Marabou, out: abandoned}, Yuri: {at: E2, bailed_from: Wader}}
  orders: {Yuri: {tasks: [{kind: mount, unit: Wader}]}}
  events: [{type: idle, unit: Yuri, task: mount}]
  after: {Wader: {out: abandoned}}
- rule: from a platform it is one action, and he keeps his shot
  map: {terrain: ". . . . . .", heights: {A1: 1}}
  units: {Abel: {at: A5}, Wader: {at: A2, kind: Marabou, out: abandoned}, Yuri: {at: A1, bailed_from: Wader}}
  orders: {Yuri: {targets: [Abel], tasks: [{kind: mount, unit: Wader}]}}
  events: [{type: shot, unit: Yuri}, {type: reentry}]
- rule: a crew steps out onto a platform in one action, with no roll
  map: {terrain: ". . . . . . . .", heights: {A1: 1}}
  units: {Abel: {at: A8}, Wader: {at: A2, kind: Marabou}}
  orders: {Wader: {tasks: [{kind: bail out}]}}
  events: [{type: out, unit: Wader, phase: movement}, {type: afoot, at: A1}]
  never: [{type: check, check: jump}]
