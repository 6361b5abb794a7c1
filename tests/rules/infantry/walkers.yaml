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
