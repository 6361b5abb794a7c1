given:
  match: |
    rules:
      statuses:
        dug in: {modifiers: [{roll: difficulty, add: 1}], until: {unit: {moving: yes}}}
      actions:
        dig: {costs: shot, do: [{status: dug in, turns: 3}]}
        smoke: {costs: shot, uses: 1, do: [{ground: smoke, turns: 2}]}
        rest: {costs: move, do: [{supply: it, fuel: 2}]}
        shove: {target: enemy, costs: shot, when: {range: 1}, do: [{move: target, forward: -1}]}
        stonk: {target: tile, when: {range: 3+}, do: [{hit: target, radius: 1, result: leak}]}
cases:
  - rule: three turns are this one and the next two, and the action takes the shot
    orders: {Abel: {tasks: [{kind: "action: dig"}], targets: [Misha]}, Misha: {targets: [Abel]}}
    dice: {misha/shot/abel: 1, misha/difficulty/abel: 6}
    events: [{type: deed, action: dig}, {type: status, until: 3}, {type: shot, factors: {far: 3, dug in: 1}}]
    never: [{type: shot, unit: Abel}]
    then:
      - after: {Abel: {statuses: {dug in: 3}}}
      - orders: {Misha: {targets: [Abel]}}
        dice: {misha/shot/abel: 1, misha/difficulty/abel: 6}
        events: [{type: shot, factors: {far: 3, dug in: 1}}, {type: status, gained: false}]
      - orders: {Misha: {targets: [Abel]}}
        events: [{type: shot, factors: {far: 3}}]

  - rule: a status ends when its own condition holds
    orders: {Abel: {tasks: [{kind: "action: dig"}]}}
    then:
      - orders: {Abel: {to: E7}, Misha: {targets: [Abel]}}
        events: [{type: status, gained: false}, {type: shot, factors: {medium: 2, moving: 2}}]

  - rule: smoke hides its tile for its turns, and is used up
    orders: {Abel: {tasks: [{kind: "action: smoke"}]}, Misha: {targets: [Abel]}}
    events: [{type: ground, tiles: [E8], until: 2}, {type: no_shot, unit: Misha, reason: not in sight}]
    then:
      - orders: {Abel: {tasks: [{kind: "action: smoke"}]}, Misha: {targets: [Abel]}}
        events: [{type: idle, reason: no uses left}, {type: ground, lapsed: true}]
        never: [{type: shot}]
      - orders: {Misha: {targets: [Abel]}}
        events: [{type: shot}]

  - rule: an action that costs the move leaves the shot
    orders: {Abel: {to: E7, tasks: [{kind: "action: rest"}], targets: [Misha]}}
    events: [{type: supply, fuel: 2}, {type: move, short: busy}, {type: shot}]

  - rule: an action whose condition fails costs nothing
    orders: {Abel: {tasks: [{kind: "action: shove", unit: Misha}], targets: [Misha]}}
    events: [{type: move, unit: Abel, path: [E7, E6, E5, E4]}, {type: idle, reason: wrong range}, {type: shot}]

  - rule: an action on an enemy
    orders: {Abel: {to: E5, tasks: [{kind: "action: shove", unit: Misha}]}, Misha: {to: E4}}
    after: {Misha: {at: E3}}

  - rule: an action on a tile
    orders: {Abel: {tasks: [{kind: "action: stonk", what: F3}]}}
    events: [{type: harm, unit: Misha, effect: leak}]
    never: [{type: harm, unit: Abel}]

  - rule: under fog, what a tank does behind its smoke is not seen
    campaign: "rules: {fog: yes}\n"
    orders: {Abel: {tasks: [{kind: "action: smoke"}]}}
    events: [{type: deed, seen_by: [Blue, Red]}, {type: initiative, unit: Abel, seen_by: [Red]}]
