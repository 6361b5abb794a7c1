given:
  rules: {modules: [momentum]}
  map: {terrain: "... ... TTT TTT ..."}
  units: {Abel: {at: B5}, Misha: C1 S}
  orders: {Abel: {to: B1}}
cases:
- {rule: one check covers the whole move, dice: {abel/bog: 2}, never: [{type: bog_check, at: B3}], after: {Abel: {at: B3}}}
- rule: a 1 bogs it on the first soft tile; freeing it takes the next move and a test
  dice: {abel/bog: 1}
  never: [{type: test}]
  after: {Abel: {at: B4, modules: {momentum: {bog: bogged, heading: null}}}}
  then:
  - orders: {Abel: {to: B1, face: E}}
    dice: {abel/get-free/abel.driver: 1, abel/get-free-against/abel.driver: 5}
    after: {Abel: {at: B4, facing: N, modules: {momentum: {bog: bogged}}}}
  - orders: {Abel: {to: B1}}
    dice: {abel/get-free/abel.driver: 2, abel/get-free-against/abel.driver: 5}
    after: {Abel: {at: B4, modules: {momentum: null}}}
- rule: leaving soft ground is checked before it moves
  units: {Abel: {at: B3}}
  dice: {abel/bog: 1}
  events: [{type: bog_check, leaving: true}]
  after: {Abel: {at: B3, moved: false}}
- rule: a bogged vehicle can fire
  units: {Abel: {at: B3, modules: {momentum: {bog: stuck}}}}
  orders: {Abel: {targets: [Misha]}}
  events: [{type: shot}]
- rule: a rolling tank re-rolls a failure
  units: {Abel: {modules: {momentum: {heading: N}}}}
  dice: {abel/bog: 1, abel/bog/2: 2}
  after: {Abel: {at: B1}}
- rule: but only once
  units: {Abel: {modules: {momentum: {heading: N}}}}
  dice: {abel/bog: 1, abel/bog/2: 1}
  events: [{type: bog_check, dice: [1, 1], result: bogged}]
- rule: a half-track has no re-roll, but can be freed
  units: {Abel: {model: {locomotion: half-track}, modules: {momentum: {heading: N}}}}
  dice: {abel/bog: 1}
  events: [{type: bog_check, dice: [1], result: bogged}]
- {rule: a half-track enters from rest, units: {Abel: {model: {locomotion: half-track}}}, dice: {abel/bog: 6}, after: {Abel: {at: B3}}}
- rule: wheels at rest cannot enter
  units: {Abel: {model: {locomotion: wheeled}}}
  events: [{type: move, path: [], short: wheels need a run-up to enter soft ground}]
- rule: rolling wheels can, and a bog is for good
  units: {Abel: {model: {locomotion: wheeled}, modules: {momentum: {heading: N}}}}
  dice: {abel/bog: 1}
  then: [{orders: {Abel: {to: B1}}, never: [{type: test}], after: {Abel: {at: B4, modules: {momentum: {bog: stuck}}}}}]
- {rule: a bike enters from rest on a plain check, units: {Abel: {model: {locomotion: bike}}}, dice: {abel/bog: 4}, events: [{type: bog_check, dice: [4]}]}
- rule: a rolling bike re-rolls a success, and sticks
  units: {Abel: {model: {locomotion: bike}, modules: {momentum: {heading: N}}}}
  dice: {abel/bog: 4, abel/bog/2: 1}
  events: [{type: bog_check, result: stuck}]
- rule: a walker's bog clears by itself
  units: {Abel: {model: {locomotion: walker}}}
  dice: {abel/bog: 1}
  after: {Abel: {at: B4, modules: {momentum: null}}}
- rule: a running walker re-rolls a success
  units: {Abel: {model: {locomotion: walker}, modules: {momentum: {heading: N}}}}
  dice: {abel/bog: 6, abel/bog/2: 1}
  events: [{type: bog_check, result: stumbled}]
- rule: and never a failure
  units: {Abel: {model: {locomotion: walker}, modules: {momentum: {heading: N}}}}
  dice: {abel/bog: 1}
  events: [{type: bog_check, dice: [1]}]
- rule: a bogged tank is helpless in a duel
  map: {terrain: "... ... ... ..."}
  units: {Abel: {at: B2, modules: {momentum: {bog: stuck}}}, Misha: B1 S}
  orders: {Misha: {circle: Abel}}
  events: [{type: contest, reason: duel, winner: Misha, side: rear}]
- rule: without the module nothing bogs
  rules: {modules: []}
  never: [{type: bog_check}]
  after: {Abel: {at: B1, modules: {momentum: null}}}
- rule: under fog, a check on a hidden tile is not shown to the enemy
  rules: {fog: true}
  map: {terrain: "... ... ... ##. ..m ..."}
  units: {Abel: {at: C6, modules: {momentum: {heading: N}}}, Misha: A2 S}
  orders: {Abel: {to: C2}}
  dice: {abel/bog: 6}
  events: [{type: move, unit: Abel, seen_by: [Blue, Red]}, {type: bog_check, seen_by: [Red]}]
- rule: a jetbike has no try at the end of a turn, as a skimmer has, and must spend a move on it
  units: {Abel: {model: {locomotion: jetbike}}, Baker: {at: A5, model: {locomotion: skimmer}}}
  orders: {Baker: {to: A1}}
  dice: {abel/bog: 1, baker/bog: 1}
  then:
  - {events: [{type: test, unit: Baker, task: get free, phase: end}], never: [{type: test, unit: Abel}]}
  - {events: [{type: test, unit: Abel, task: get free, phase: movement}], never: [{type: test, unit: Abel, phase: end}]}
