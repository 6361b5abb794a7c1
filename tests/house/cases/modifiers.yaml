given:
  orders: {Abel: {targets: [Misha]}}
cases:
  - rule: cover is named among the factors, and turns a hit into a miss
    match: |
      rules: {modifiers: [{name: in cover, roll: difficulty, add: 2, when: {target: {ground: woods}}}]}
      deploy: {Abel: C8, Misha: C3}
    dice: {abel/shot/misha: 3, abel/difficulty/misha: 3}
    events: [{type: shot, factors: {medium: 2, in cover: 2}, hit: false}]

  - rule: a modifier whose condition fails is not there
    match: |
      rules: {modifiers: [{name: in cover, roll: difficulty, add: 2, when: {target: {ground: woods}}}]}
    events: [{type: shot, factors: {far: 3}}]

  - rule: any, not, range and turn
    match: |
      rules:
        modifiers:
          - {name: a, roll: difficulty, add: 1, when: {any: [{range: up to 2}, {turn: 1}]}}
          - {name: b, roll: difficulty, add: 1, when: {not: {range: 6+}}}
          - {name: c, roll: difficulty, add: 1, when: {range: 5-6, aspect: front, unit: {team: red}}}
    dice: {abel/shot/misha: 1}
    events: [{type: shot, factors: {far: 3, a: 1, c: 1}}]
    then:
      - orders: {Abel: {targets: [Misha]}}
        events: [{type: shot, factors: {far: 3, c: 1}}]

  - rule: a person's trait counts in that person's rolls, and a vehicle's in all of its own
    campaign: |
      rules:
        traits:
          keen: [{roll: shot, add: 1}]
          sharp: [{roll: shot, add: 5}]
          squat: [{roll: difficulty, add: 2}]
      vehicles: {Low: {like: Hetzer, traits: [Squat]}}
      teams:
        Red:
          player: rosa
          units: {Abel: {vehicle: Cromwell, crew: [{post: gunner, traits: keen}, {post: loader, traits: sharp}]}}
        Blue: {player: bert, units: {Misha: Low}}
    match: ""
    events: [{type: shot, terms: {keen: 1}, factors: {far: 3, keen: -1, squat: 2}}]

  - rule: weather comes with its turn, slows a move, and clears after its turns
    match: |
      rules: {weather: {mud: [{roll: move, add: -2}]}}
      events: [{when: {turn: 1}, do: [{weather: mud, turns: 1}]}]
    orders: {Abel: {to: J8, targets: []}}
    events: [{type: weather, weather: mud}, {type: move, path: [F8, G8]}, {type: weather, weather: clear}]
    then:
      - orders: {Abel: {to: A8}}
        after: {Abel: {at: C8}}
        never: [{type: weather}]

  - rule: nobody sees past the range of sight
    match: "rules: {sight_range: 5}\n"
    events: [{type: no_shot, reason: not in sight}]

  - rule: weather sets another range, and a status shortens it for one target
    match: |
      weather: bright
      rules:
        sight_range: 2
        weather: {bright: {sight_range: 6}}
        statuses: {netted: [{roll: sight, add: -1, of: target}]}
      deploy: {Abel: {at: E8, status: netted}, Misha: E2}
    orders: {Misha: {targets: [Abel]}}
    dice: {abel/shot/misha: 1}
    events: [{type: shot, unit: Abel}]
    never: [{type: shot, unit: Misha}]

  - rule: a status may stop a unit
    match: |
      rules: {statuses: {stunned: {stops: [move, shot]}}}
      deploy: {Abel: {at: E8, status: stunned}, Misha: E2}
    orders: {Abel: {to: E7}}
    events: [{type: move, path: [], short: stunned}, {type: no_shot, reason: stunned}]
