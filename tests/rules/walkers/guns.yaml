given:
  rules: {modules: [walkers]}
  units: {Abel: {at: E8, model: {locomotion: walker, walker: {legs: 2}}}, Misha: {at: E4, facing: S, model: {armour: {front: 500, side: 500, rear: 500}}}}
  orders: {Abel: {targets: [Misha]}}
cases:
- rule: firing on the move is 3 harder, and in the next turn 2
  orders: {Abel: {to: E7}}
  events: [{type: shot, factors: {medium: 2, walking: 3}}]
  then:
  - {orders: {Abel: {targets: [Misha]}}, dice: {abel/hopper: 1}, events: [{type: shot, factors: {medium: 2, just halted: 2}}]}
  - {orders: {Abel: {targets: [Misha]}}, events: [{type: shot, factors: {medium: 2}}]}
- {rule: a shoulder gun fires all round, units: {Misha: {at: E11}}, events: [{type: shot}]}
- {rule: with momentum it is a turret, rules: {modules: [walkers, momentum]}, units: {Misha: {at: E11}}, never: [{type: shot}]}
- {rule: an arm covers the front right angle, units: {Abel: {model: {walker: {mount: arm}}}, Misha: {at: H5}}, events: [{type: shot}]}
- {rule: and no more, units: {Abel: {model: {walker: {mount: arm}}}, Misha: {at: I5}}, events: [{type: no_shot, reason: out of arc}]}
- {rule: a hull gun covers half that, units: {Abel: {model: {walker: {mount: hull}}}, Misha: {at: G3}}, events: [{type: shot}], never: [{type: hopper}]}
- {rule: and no wider, units: {Abel: {model: {walker: {mount: hull}}}, Misha: {at: G4}}, never: [{type: shot}]}
- rule: an unready arm cannot fire, and readying it takes the move
  units: {Abel: {model: {walker: {mount: arm}}, modules: {walkers: {unready: true}}}}
  orders: {Abel: {to: E7}}
  events: [{type: no_shot, reason: its arm is not readied}]
  then: [{orders: {Abel: {targets: [Misha]}}, events: [{type: action, action: ready}, {type: shot}]}]
- rule: two 20s in a row spend the hopper
  dice: {abel/hopper: 20}
  then: [{orders: {Abel: {targets: [Misha]}}, dice: {abel/hopper: 20}, result: {winner: Blue, reason: elimination}}]
- {rule: so does the fifth, units: {Abel: {modules: {walkers: {twenties: 4}}}}, dice: {abel/hopper: 20}, events: [{type: hopper, spent: true}]}
- {rule: but not the fourth, units: {Abel: {modules: {walkers: {twenties: 3}}}}, dice: {abel/hopper: 20}, events: [{type: hopper, spent: false}]}
- {rule: two legs ride out 88 mm on 15, units: {Abel: {model: {gun: {calibre: 88}}}}, dice: {abel/recoil: 15}, never: [{type: fall}]}
- {rule: and topple backwards on 16, units: {Abel: {model: {gun: {calibre: 88}}}}, dice: {abel/recoil: 16}, events: [{type: shot}, {type: fall, direction: S}]}
- rule: on uneven ground they need 10
  map: {terrain: ". . . m"}
  units: {Abel: {at: A4, model: {gun: {calibre: 88}}}, Misha: {at: A1}}
  events: [{type: check, check: recoil, needs: 10}]
- rule: braced they need no roll, until they move
  units: {Abel: {model: {gun: {calibre: 88}}}}
  orders: {Abel: {tasks: [{kind: brace}]}}
  events: [{type: shot}]
  never: [{type: check}]
  then: [{orders: {Abel: {to: E7, targets: [Misha]}}, events: [{type: check, check: recoil}]}]
- rule: a braced walker that turns and is told to brace does so afresh
  units: {Abel: {model: {gun: {calibre: 88}}, modules: {walkers: {braced: true}}}}
  orders: {Abel: {face: NE, tasks: [{kind: brace}]}}
  events: [{type: move, facing: NE}, {type: action, action: brace}, {type: shot}]
  never: [{type: check}]
- {rule: a smaller gun needs none, units: {Abel: {model: {gun: {calibre: 87}}}}, never: [{type: check}]}
- {rule: nor do four legs, units: {Abel: {model: {walker: {legs: 4}, gun: {calibre: 150}}}}, never: [{type: check}]}
- rule: a wading walker is harder to hit, and cannot use its main gun
  map: {terrain: ". . . s"}
  units: {Abel: {at: A4}, Misha: {at: A1}}
  orders: {Misha: {targets: [Abel]}}
  events: [{type: shot, unit: Misha, factors: {medium: 2, wading: 1}}]
  never: [{type: shot, unit: Abel}]
- rule: squatting behind a wall hides it
  map: {terrain: ". . - ."}
  units: {Abel: {at: A4, modules: {walkers: {squatting: true}}}, Misha: {at: A1}}
  orders: {Abel: {targets: []}, Misha: {targets: [Abel]}}
  events: [{type: no_shot, reason: not in sight}]
- rule: until it fires
  map: {terrain: ". . - ."}
  units: {Abel: {at: A4, modules: {walkers: {squatting: true}}}, Misha: {at: A1}}
  orders: {Misha: {targets: [Abel]}}
  dice: {abel/initiative: 6, misha/initiative: 1}
  events: [{type: shot, unit: Abel}, {type: shot, unit: Misha}]
- rule: a wall that is not beside it is no cover
  map: {terrain: ". - . ."}
  units: {Abel: {at: A4, modules: {walkers: {squatting: true}}}, Misha: {at: A1}}
  orders: {Abel: {targets: []}, Misha: {targets: [Abel]}}
  events: [{type: shot}]
