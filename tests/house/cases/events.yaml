cases:
  - rule: an event for a turn happens in that turn, and once
    match: "events: [{when: {turn: 2+}, do: [{say: Noon.}]}]\n"
    never: [{type: say}]
    then:
      - events: [{type: say, text: Noon.}]
      - never: [{type: say}]

  - rule: a mine goes off on its tile in mid-move, and stops a tank that loses a track
    match: "events: [{when: {enters: bridge}, secret: yes, do: [{hit: it, penetration: 60, armour: top}]}]\n"
    orders: {Abel: {to: E4}}
    dice: {abel/damage/abel: 1, abel/location/abel: 3, abel/severity/abel: 2}
    events:
      - {type: move, path: [E7, E6, E5], short: tracks shot off}
      - {type: sprung, unit: Abel}
      - {type: damage, side: top, armour: 10, value: 5, effect: track shot off, by: null}

  - rule: a tank that takes no harm drives on, and the bridge falls behind it
    match: "events: [{when: {enters: E5}, do: [{ground: deep water}]}]\n"
    orders: {Abel: {to: E4}}
    after: {Abel: {at: E4}}
    events: [{type: ground, tiles: [E5], ground: deep water}]
    then:
      - orders: {Abel: {to: E6}}
        events: [{type: move, short: no way}]

  - rule: ground that was changed for a while comes back, even from under a second change
    match: |
      events:
        - {when: {turn: 1}, do: [{ground: mud, at: C3, turns: 5}]}
        - {when: {turn: 2}, do: [{ground: bog, at: C3, turns: 1}]}
    events: [{type: ground, ground: mud}]
    then:
      - state: {patches: [], map: {terrain: [.........., .........., ..T......., .........., ~~~~=~~~~~,
          .........., .........., .........., .........., ..........]}}

  - rule: a reinforcement takes the nearest free tile, and fights at once
    match: "events: [{when: {turn: 1}, do: [{reinforce: {Perry: {team: Blue, vehicle: Cromwell, at: E2}}}]}]\n"
    events: [{type: arrive, unit: Perry, at: E1}, {type: shot, unit: Perry}]
    after: {Perry: {player: bert, fuel: 25, facing: S}}

  - rule: one from the roster needs no vehicle, and a second of its name gets a number
    match: "events: [{repeat: yes, do: [{reinforce: {Nina: {team: Blue, at: A1}}}]}]\nrules: {sight_range: 1}\n"
    after: {Nina: {model: {name: Tank}}}
    then:
      - after: {Nina 2: {id: nina2}}

  - rule: a test runs one of its lists
    match: |
      events:
        - when: {unit: Abel}
          do: [{test: driving, difficulty: difficult, pass: [{points: 1}], fail: [{injure: it, dice: 2}]}]
    dice: {abel/event/abel.driver: 2, abel/event-against/abel.driver: 4}
    events: [{type: test, skill: 4, difficulty: 2, passed: false}, {type: injury}, {type: injury}]
    never: [{type: score}]

  - rule: mend, move and supply
    match: |
      events:
        - when: {turn: 1}
          do:
            - {hit: Red, result: tracks destroyed}
            - {hit: Abel, result: gun damaged}
            - {mend: Abel, part: tracks}
            - {move: Abel, to: the bridge, facing: W}
            - {supply: Abel, rounds: {apcr: -1}}
    after: {Abel: {at: E5, facing: W, rounds: {APCR: 2}, damage: {tracks: ok, gun: damaged}}}

  - rule: a removed unit leaves no wreck
    match: |
      events: [{when: {turn: 1}, do: [{remove: Baker}]}]
      deploy: {Abel: E8, Baker: E7, Misha: E2}
    orders: {Abel: {to: E7}}
    after: {Abel: {at: E7}, Baker: {out: removed}}

  - rule: an effect's own condition picks among those that it would touch
    match: |
      events: [{when: {turn: 1}, do: [{hit: everyone, result: leak, when: {unit: {ground: woods}}}]}]
      deploy: {Abel: C3, Misha: E2}
    events: [{type: harm, unit: Abel}]
    never: [{type: harm, unit: Misha}]

  - rule: a result of the GM's own in a table, which knocks a tank out and spares its crew
    match: |
      rules:
        results: {white flag: [{say: "{unit} yields to {target}."}, {remove: it, wreck: yes}]}
        tables: {turret: [nothing, White Flag, nothing, nothing, nothing, nothing]}
    orders: {Abel: {targets: [Misha]}}
    dice: {abel/shot/misha: 6, abel/difficulty/misha: 1, abel/damage/misha: 1, abel/location/misha: 1,
           abel/severity/misha: 2}
    events:
      - {type: damage, effect: white flag}
      - {type: say, text: Misha yields to Abel.}
      - {type: leave, how: bailed out}
      - {type: out, reason: abandoned, by: Abel}

  - rule: results that set each other off are cut short
    match: |
      rules:
        locations: [crew]
        results: {ricochet: [{hit: it, damage: 20}]}
        tables: {crew: [nothing, nothing, nothing, nothing, nothing, ricochet]}
      events: [{when: {turn: 1}, do: [{hit: Abel, damage: 20}]}]
    events: [{type: overrun, name: ricochet, depth: 8}]

  - rule: results that multiply run out of room
    match: |
      rules:
        locations: [crew]
        results: {hail: [&a {hit: everyone, damage: 20}, *a, *a, *a]}
        tables: {crew: [nothing, nothing, nothing, nothing, nothing, hail]}
      events: [{when: {turn: 1}, do: [{hit: Abel, damage: 20}]}]
    events: [{type: overrun, name: hail, depth: 0}]

  - rule: one event sets off another that is listed before it
    match: |
      events:
        - {when: {weather: rain}, do: [{say: Wet.}]}
        - {when: {turn: 1}, do: [{weather: rain}]}
    events: [{type: weather}, {type: say, phase: orders}]

  - rule: a hit on a man goes by the soldiers' rules
    match: |
      rules: {modules: [soldiers]}
      events: [{when: {turn: 1}, do: [{hit: Dora, penetration: 40}]}]
      deploy: {Abel: E8, Dora: A10, Misha: E2}
    events: [{type: injury, unit: Dora, cause: shell, by: null}]

  - rule: a neighbour counts as seeing, even across a corner that blocks sight
    match: |
      map: {terrain: [.T.., T..., ...., ....]}
      deploy: {Abel: A1, Misha: B2}
      events: [{when: {unit: {seen: no}}, do: [{say: Hiding.}]}]
    never: [{type: say}]
