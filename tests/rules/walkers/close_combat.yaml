given:
  rules: {modules: [walkers]}
  units:
    Abel: {at: E6, model: {locomotion: walker, walker: {legs: 2}}}
    Misha: {at: E5, facing: S, model: {locomotion: walker, walker: {legs: 2}}}
  orders: {Abel: {targets: null, tasks: [{kind: fight, unit: Misha}]}}
cases:
- {rule: going in takes a half check of nerve, dice: {abel/gut: 8}, events: [{type: check, needs: 7, passed: false}, {type: shot}], never: [{type: melee}]}
- rule: a tie is no blow, and the fight goes on by itself
  dice: {abel/gut: 7, abel/close-combat/misha: 9, misha/close-combat/abel: 9}
  events: [{type: melee, winner: null}]
  never: [{type: blow}, {type: shot}]
  then: [{events: [{type: melee}], never: [{type: check, check: gut}]}]
- rule: a winner with no fittings rams, at its own risk
  dice: {abel/gut: 1, abel/close-combat/misha: 8, misha/close-combat/abel: 9, abel/damage/misha: 1}
  events: [{type: melee, winner: Abel, decisive: false}, {type: blow, kind: ram, chosen: null}, {type: damage, unit: Misha}, {type: damage, unit: Abel}]
- {rule: the defender can win, dice: {abel/gut: 1, abel/close-combat/misha: 12, misha/close-combat/abel: 9}, events: [{type: blow, unit: Misha}]}
- rule: fittings need no check, and punch without risk; within half, twice and where they choose
  units: {Abel: {model: {walker: {close_combat: true}}}}
  orders: {Abel: {tasks: [{kind: fight, unit: Misha}, {kind: aim blows, what: turret}]}}
  dice: {abel/close-combat/misha: 10, misha/close-combat/abel: 12, abel/damage/misha: 3, abel/severity/misha: 1}
  events: [{type: melee, decisive: true}, {type: blow, kind: punch}, {type: damage, location: turret, location_die: null}, {type: blow, chosen: turret}]
  never: [{type: check, check: gut}, {type: damage, unit: Abel}]
- rule: the modifiers of machine and crew
  units:
    Abel: {flag: true, model: {walker: {arms: 1, close_combat: true}}, modules: {walkers: {club: true}}, crew: {driver: {leadership: 5}, commander: {leadership: 6}}}
    Misha: {modules: {walkers: {down: toppled, pierced: true}}, crew: {driver: {leadership: 3}}}
  events:
  - type: melee
    rolls:
    - {needs: 16, modifiers: {arms: -1, close combat gear: -3, club: -1, elite: -2, platoon commander: -2, higher morale: -1}}
    - {needs: 12, modifiers: {knocked over: 3, pierced: 5, green: 2}}
- rule: the modifiers of the situation
  map: {terrain: "... .h. ... .T. ..."}
  units: {Abel: {at: B5, model: {walker: {close_combat: true}}}, Baker: {at: A1, facing: SE, model: {locomotion: walker, walker: {close_combat: true}}}, Misha: {at: B2}}
  orders: {Abel: {to: B3}, Baker: {tasks: [{kind: fight, unit: Misha}]}}
  dice: {abel/footing: 1}
  events: [{type: melee, rolls: [{modifiers: {over an obstacle: 2, surprise: -2, extra attackers: -2}}, {}]}]
- rule: a club is picked up in woods or rubble
  map: {terrain: ". T"}
  units: {Abel: {at: A2, model: {walker: {arms: 1}}}, Misha: {at: A1}}
  orders: {Abel: {targets: [], tasks: [{kind: club}]}}
  after: {Abel: {modules: {walkers: {club: true}}}}
- rule: breaking off gives the foe a free shot, besides its own
  units: {Abel: {modules: {walkers: {foe: Misha}}}}
  orders: {Abel: {targets: [], tasks: [{kind: break off}]}, Misha: {targets: [Abel]}}
  dice: {misha/shot/abel: 1, misha/difficulty/abel: 6, misha/hopper: 1}
  events: [{type: break_off, answer: shot}, {type: shot, range: 1}, {type: move, unit: Abel}, {type: shot, unit: Misha}]
  never: [{type: melee}]
- rule: or a free blow where it likes
  units: {Abel: {model: {walker: {close_combat: true}}, modules: {walkers: {foe: Misha}}}}
  orders: {Abel: {targets: [], tasks: []}, Misha: {to: E4, reverse: true}}
  dice: {abel/damage/misha: 1}
  events: [{type: break_off, unit: Misha}, {type: blow, kind: punch, chosen: ammo}]
  after: {Misha: {at: E4}, Abel: {modules: {walkers: null}}}
- {rule: neighbours who have not closed in part freely, orders: {Abel: {to: E7, reverse: true, tasks: []}}, never: [{type: break_off}]}
