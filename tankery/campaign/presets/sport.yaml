# The sport preset: longer matches, in which ground and cunning count and crews usually walk away.
# It is written as you would write your own rules, so copy from it freely. Under `preset: sport`, an entry of
# yours with the same name replaces one of these, and `off: [NAME]` turns one off.
rules:
  sight_range: 7
  parting_shots: yes        # a tank that is caught running for cover may fire back

  # Armour counts for less, so that a light gun has a chance and a heavy one is not certain.
  mm_per_point: 20
  hit_from: 4
  critical_from: 9
  worst_from: 9
  catastrophic_dice: 1

  modifiers:
    - name: in cover
      roll: difficulty
      add: 2
      when:
        target:
          ground: [woods, heavy woods, orchard, ruins, rubble, heavy rubble, graveyard, hedge, bocage, low wall,
                   sandbags, shell holes, gun pit, gully]
          on_foot: no
    - {name: firing on the move, roll: shot, add: -2, when: {unit: {moving: yes}}}
    - {name: wary flag, roll: difficulty, add: 1, when: {target: {flag: yes}}}
    # From turn 8 the match must come to a decision, however thick the armour.
    - {name: eye in, roll: shot, add: 2, when: {turn: 8+}}
    - {name: weak spots, roll: damage, add: 2, when: {turn: 8+}}
    # A gunner who tries to catch a tank before it is out of sight has to hurry.
    - {name: hurried, roll: gunnery, add: -1, when: {task: snap-shot}}
    - {name: safety lining, roll: injury, add: -1, when: {unit: {on_foot: no}}}
    - {name: escape drill, roll: medicine, add: 2, when: {task: escape}}

  statuses:
    dented: {about: "It has taken one solid hit, as about half of all hits that do damage are. The third puts it out, from turn 4."}
    battered: {about: "It has taken two solid hits, and from turn 4 the next puts it out."}
    ceasing fire: {stops: [shot], about: "Its flag tank has just fallen."}
    hull down:
      modifiers: [{roll: difficulty, add: 3, when: {aspect: front}}]
      until: {unit: {moving: yes}}
    aiming:
      - {roll: shot, add: 2}
      - {roll: damage, add: 1}
      - {roll: initiative, add: -3}
      - {roll: difficulty, add: -1}
    evading: [{roll: difficulty, add: 3, when: {target: {moving: yes}}}]
    shaken: [{roll: shot, add: -2}, {roll: initiative, add: -2}]
    inspired: [{roll: shot, add: 1}, {roll: initiative, add: 2}]

  traits:
    eagle eye: [{roll: shot, add: 1}]
    quick on the draw: [{roll: initiative, add: 2}]
    lead foot: [{roll: move, add: 1}]
    tinkerer: [{roll: engineering, add: 2}]
    born leader: [{roll: leadership, add: 2}]
    low profile: [{roll: difficulty, add: 1, when: {range: 3+}}]

  actions:
    smoke:
      about: Nobody sees into, out of or through smoke, except a neighbour.
      words: [pop smoke, lay smoke, make smoke, deploy smoke, fire smoke]
      costs: shot
      uses: 1
      do:
        - {say: "{unit} pops smoke."}
        - {ground: smoke, at: here, turns: 2}
    hull down:
      about: It lasts until the tank moves, and helps only against fire from the front.
      words: [go hull down, hull down, get hull down]
      costs: move
      when: {unit: {on_foot: no}}
      do:
        - {status: hull down}
    aimed shot:
      about: A better shot, fired late in the turn, from a tank that is easier to hit.
      words: [take careful aim, aim carefully, aimed shot, take aim]
      costs: move
      do:
        - {status: aiming, turns: 1}
    evade:
      about: It helps only a tank that moves.
      words: [drive evasively, evade, take evasive action, zigzag, jink]
      costs: shot
      phase: before moving
      do:
        - {status: evading, turns: 1}
    ram:
      about: >-
        It takes a run-up of a tile or more, and the enemy must end its own move alongside. With no tile named, the
        driver makes for where the enemy stands.
      words: [ram]
      target: enemy
      costs: shot
      when: {range: 1, unit: {moving: yes, on_foot: no}, target: {on_foot: no}}
      do:
        - {say: "{unit} charges at {target}."}
        - test: driving
          difficulty: difficult
          pass: [{hit: target, damage: 3}, {status: shaken, unit: target, turns: 2}]
          fail: [{hit: it, result: track shot off}]
    rally:
      about: The commander puts heart into every friend nearby.
      words: [rally, rally the crews, take command]
      costs: shot
      do:
        - {say: "{unit} calls for a rally."}
        - test: leadership
          difficulty: difficult
          pass:
            - {status: shaken, unit: friends, radius: 3, turns: 0}
            - {status: inspired, unit: friends, radius: 3, turns: 2}

  # No single shell ends a tank's match: it takes three solid hits, and the third counts from turn 4.
  results:
    rattled:
      - test: leadership
        difficulty: very difficult
        fail: [{status: shaken, turns: 2}]
    solid hit:
      - {hit: it, result: flag down, when: {turn: 4+, unit: {status: battered, flag: yes}}}
      - {remove: it, wreck: yes, when: {turn: 4+, unit: {status: battered}}}
      - say: "{unit} fights on, since the umpires call no tank out before turn 4."
        when: {turn: up to 3, unit: {status: battered}}
      - {status: battered, when: {unit: {status: dented}}}
      - {status: dented, turns: 0}
      - {status: dented, when: {not: {unit: {status: battered}}}}
    # The first flag to fall decides the match, so its side fires no more.
    flag down:
      - {remove: it, wreck: yes}
      - {status: ceasing fire, unit: friends, turns: 1}

  tables:
    turret: [rattled, turret jammed, gun damaged, solid hit, solid hit, solid hit]
    tracks: [rattled, track shot off, track shot off, tracks damaged, solid hit, solid hit]
    crew: [rattled, one injury, two injuries, solid hit, solid hit, solid hit]
    fuel: [rattled, leak, engine fire, solid hit, solid hit, solid hit]
    ammo: [rattled, solid hit, solid hit, solid hit, solid hit, solid hit]

  # The answer to a side that only hides: a flag tank, or one that is hull down, must show itself.
  events:
    - name: the umpires' barrage
      when:
        turn: 8+
        unit: {seen: no, on_foot: no}
        any: [{unit: {flag: yes}}, {unit: {status: hull down}}]
      phase: start
      repeat: yes
      do:
        - {hit: it, damage: 3, armour: top}
