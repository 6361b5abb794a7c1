# The match as it stands. You may change anything below the first four settings: save the file, then run
# `tankery check`. Each change is a ruling, and the next report prints it with before and after.
# Each turn writes this file anew, so your own comments do not last.
format: 1
record: "2dbb4cd2ff4b36c347001c6ca8013689d919c2d6b461500a4373a8718504cbd0"
match: rematch
turn: 0

name: Rematch
deadline: null
result: null
fought: 0
victory: {mode: elimination}

# To add a unit, give it one line; its crew, fuel and rounds are filled in:
#   CALLSIGN: {team: TEAM, vehicle: VEHICLE, at: TILE}
# fuel     turns left
# out      exploded, burnt out, crew lost, abandoned, surrendered, destroyed or removed; delete to revive
# damage   turret  ok, jammed, badly jammed, blown off          gun   ok, damaged, destroyed
#          tracks  ok, shot off, damaged, destroyed, wrecked    fuel  ok, leak, large leak, burst
#          fire    none, engine, catastrophic, inferno
# stage    1 fit, 2 lightly injured, 3 heavily injured, 4 unconscious, 5 at death's door, 6 dead
units:
  Tern:
    team: Gulls
    player: rosa
    vehicle: M3 Stuart
    at: B7
    facing: N
    fuel: 11
    rounds: {}
    damage: {turret: ok, gun: ok, tracks: ok, fuel: ok, fire: none}
    crew:
      - {name: Fatima, post: commander, stage: 1, driving: 2, gunnery: 2, engineering: 4, medicine: 2, leadership: 4, id: tern.commander}
      - {name: Isla, post: gunner, stage: 1, driving: 2, gunnery: 4, engineering: 2, medicine: 2, leadership: 4, traits: [keen eye], id: gulls/isla}
      - {name: Sergei, post: driver, stage: 1, driving: 4, gunnery: 2, engineering: 2, medicine: 2, leadership: 4, id: tern.driver}
      - {name: Emil, post: loader, stage: 1, driving: 2, gunnery: 2, engineering: 2, medicine: 4, leadership: 4, id: tern.loader}
    id: tern

  Pincer:
    team: Crabs
    player: bert
    vehicle: Type 89
    at: D1
    facing: S
    fuel: 17
    rounds: {}
    damage: {turret: ok, gun: ok, tracks: ok, fuel: ok, fire: none}
    crew:
      - {name: Vilma, post: commander, stage: 1, driving: 2, gunnery: 2, engineering: 4, medicine: 2, leadership: 4, id: pincer.commander}
      - {name: Zainab, post: gunner, stage: 1, driving: 2, gunnery: 4, engineering: 2, medicine: 2, leadership: 4, id: pincer.gunner}
      - {name: Imogen, post: driver, stage: 1, driving: 4, gunnery: 2, engineering: 2, medicine: 2, leadership: 4, id: pincer.driver}
      - {name: Fergus, post: loader, stage: 1, driving: 2, gunnery: 2, engineering: 2, medicine: 4, leadership: 4, id: pincer.loader}
    id: pincer

teams:
  Gulls: {player: rosa, livery: 0, colour: teal}
  Crabs: {player: bert, livery: 1, colour: "#884422"}

map:
  # ABCDEFG
  terrain: |
    =======
    .......
    ...T...
    .......
    .......
    .T.....
    .......
  name: quay
  places: {slipway: [F5]}

# This match's own copies. Changing campaign.yaml does not change a match in play.
vehicles:
  M3 Stuart:
    aliases: [Stuart, Honey, M3 Light, General Stuart]
    nation: USA
    crew: 4
    speed_kmh: 58
    ps_per_tonne: 19.69
    range_km: 113
    weight_t: 12.7
    armour: {front: 44, side: 25, rear: 25, top: 13}
    gun:
      calibre: 37
      ammo: {AP: 53}
      name: "37 mm M5"
    small_arms: {name: machine gun, range: 5, bursts: 3}
  Type 89:
    aliases: [Type 89B, I-Go, Yi-Go, Chi-Ro, Type 89 Otsu]
    nation: Japan
    crew: 4
    speed_kmh: 26
    ps_per_tonne: 9.38
    range_km: 170
    weight_t: 12.79
    armour: {front: 17, side: 17, rear: 17, top: 10}
    gun:
      calibre: 57
      ammo: {AP: 20}
      name: "57 mm Type 90"
    small_arms: {name: machine gun, range: 5, bursts: 3}
rules:
  modules: []
  fog: false
  casualties: miss-one
  bot_after: 0
  crews_with_sense: false
  kmh_per_tile: 10
  km_per_turn: 10
  diagonals: one
  mobility_per_pip: 10
  rear_margin: 3
  close_range: 2
  medium_range: 5
  factors: {close: 1, medium: 2, far: 3, indirect: 4, moving: 2, uphill: 2, downhill: 2, on_the_move: 0}
  indirect: added
  indirect_from: 3
  parting_shots: true
  special_rounds: 3
  mm_per_point: 20
  hit_from: 4
  critical_from: 9
  worst_from: 9
  locations: [turret, turret, tracks, tracks, crew, crew, crew, crew, fuel, ammo]
  tables:
    turret: [rattled, turret jammed, gun damaged, solid hit, solid hit, solid hit]
    tracks: [rattled, track shot off, track shot off, tracks damaged, solid hit, solid hit]
    crew: [rattled, one injury, two injuries, solid hit, solid hit, solid hit]
    fuel: [ears ringing, leak, leak, large leak, large leak, ears ringing]
    ammo: [rattled, solid hit, solid hit, solid hit, solid hit, solid hit]
  catastrophic_dice: 1
  difficulty: {easy: -2, normal: 0, difficult: 2, very_difficult: 4}
  leak: 1
  large_leak: 3
  burst_repairs: 3
  trade_skill: 4
  other_skill: 2
  preset: sport
  sight_range: 7
  modifiers:
    - roll: difficulty
      add: 2
      name: in cover
      when:
        target:
          ground: [woods, heavy woods, orchard, ruins, rubble, heavy rubble, graveyard, hedge, bocage, low wall, sandbags, shell holes, gun pit, gully]
          on_foot: false
    - {roll: shot, add: -2, name: firing on the move, when: {unit: {moving: true}}}
    - {roll: difficulty, add: 1, name: wary flag, when: {target: {flag: true}}}
    - {roll: shot, add: 2, name: eye in, when: {turn: {min: 8}}}
    - {roll: damage, add: 2, name: weak spots, when: {turn: {min: 8}}}
    - {roll: gunnery, add: -1, name: hurried, when: {task: [snap-shot]}}
    - {roll: injury, add: -1, name: safety lining, when: {unit: {on_foot: false}}}
    - {roll: medicine, add: 2, name: escape drill, when: {task: [escape]}}
    - {roll: difficulty, add: 1, name: sea haze, when: {range: {min: 5}}}
  traits:
    eagle eye: {modifiers: [{roll: shot, add: 1, when: {}}]}
    quick on the draw: {modifiers: [{roll: initiative, add: 2, when: {}}]}
    lead foot: {modifiers: [{roll: move, add: 1, when: {}}]}
    tinkerer: {modifiers: [{roll: engineering, add: 2, when: {}}]}
    born leader: {modifiers: [{roll: leadership, add: 2, when: {}}]}
    low profile: {modifiers: [{roll: difficulty, add: 1, when: {range: {min: 3}}}]}
    keen eye: {modifiers: [{roll: shot, add: 1, when: {}}]}
  statuses:
    dented:
      about: "It has taken one solid hit, as about half of all hits that do damage are. The third puts it out, from turn 4."
    battered: {about: "It has taken two solid hits, and from turn 4 the next puts it out."}
    ceasing fire: {stops: [shot], about: Its flag tank has just fallen.}
    hull down:
      modifiers:
        - {roll: difficulty, add: 3, when: {aspect: [front]}}
      until:
        unit: {moving: true}
    aiming:
      modifiers:
        - {roll: shot, add: 2, when: {}}
        - {roll: damage, add: 1, when: {}}
        - {roll: initiative, add: -3, when: {}}
        - {roll: difficulty, add: -1, when: {}}
    evading: {modifiers: [{roll: difficulty, add: 3, when: {target: {moving: true}}}]}
    shaken: {modifiers: [{roll: shot, add: -2, when: {}}, {roll: initiative, add: -2, when: {}}]}
    inspired: {modifiers: [{roll: shot, add: 1, when: {}}, {roll: initiative, add: 2, when: {}}]}
    deafened: {modifiers: [{roll: initiative, add: -2, when: {}}]}
  weather: {}
  actions:
    smoke:
      do:
        - {say: "{unit} pops smoke.", when: {}}
        - {ground: smoke, when: {}, at: [here], turns: 2}
      words: [pop smoke, lay smoke, make smoke, deploy smoke, fire smoke]
      costs: shot
      uses: 1
      when: {}
      about: "Nobody sees into, out of or through smoke, except a neighbour."
    hull down:
      do:
        - {status: hull down, when: {}}
      words: [go hull down, hull down, get hull down]
      costs: move
      when:
        unit: {on_foot: false}
      about: "It lasts until the tank moves, and helps only against fire from the front."
    aimed shot:
      do:
        - {status: aiming, when: {}, turns: 1}
      words: [take careful aim, aim carefully, aimed shot, take aim]
      costs: move
      when: {}
      about: "A better shot, fired late in the turn, from a tank that is easier to hit."
    evade:
      do:
        - {status: evading, when: {}, turns: 1}
      words: [drive evasively, evade, take evasive action, zigzag, jink]
      costs: shot
      when: {}
      phase: before moving
      about: It helps only a tank that moves.
    ram:
      do:
        - {say: "{unit} charges at {target}.", when: {}}
        - test: driving
          when: {}
          difficulty: difficult
          pass:
            - {hit: [target], when: {}, damage: 3}
            - {status: shaken, when: {}, unit: [target], turns: 2}
          fail:
            - {hit: [it], when: {}, result: track shot off}
      words: [ram]
      costs: shot
      when:
        unit: {moving: true, on_foot: false}
        target: {on_foot: false}
        range: {min: 1, max: 1}
      target: enemy
      about: "With no tile named, the driver makes for where the enemy stands."
    rally:
      do:
        - {say: "{unit} calls for a rally.", when: {}}
        - test: leadership
          when: {}
          difficulty: difficult
          pass:
            - {status: shaken, when: {}, unit: [friends], radius: 3, turns: 0}
            - {status: inspired, when: {}, unit: [friends], radius: 3, turns: 2}
      words: [rally, rally the crews, take command]
      costs: shot
      when: {}
      about: The commander puts heart into every friend nearby.
    horn:
      do:
        - {say: "{unit} sounds its horn.", when: {}}
        - {points: 1, when: {}}
      words: [sound the horn]
      uses: 2
      when: {}
  results:
    rattled:
      - {test: leadership, when: {}, difficulty: difficult, fail: [{status: shaken, when: {}, turns: 2}]}
    solid hit:
      - {hit: [it], when: {unit: {status: [battered], flag: true}, turn: {min: 4}}, result: flag down}
      - {remove: [it], when: {unit: {status: [battered]}, turn: {min: 4}}, wreck: true}
      - say: "{unit} fights on, since the umpires call no tank out before turn 4."
        when:
          unit: {status: [battered]}
          turn: {max: 3}
      - {status: battered, when: {unit: {status: [dented]}}}
      - {status: dented, when: {}, turns: 0}
      - {status: dented, when: {not: {unit: {status: [battered]}}}}
    flag down:
      - {remove: [it], when: {}, wreck: true}
      - {status: ceasing fire, when: {}, unit: [friends], turns: 1}
    ears ringing:
      - {status: deafened, when: {}, turns: 3}
  events:
    - do:
        - {hit: [it], when: {}, armour: top, damage: 3}
      when:
        unit: {seen: false, on_foot: false}
        turn: {min: 8}
        any:
          - {unit: {flag: true}}
          - {unit: {status: [hull down]}}
      name: the umpires' barrage
      repeat: true
      phase: start
  options: {}
  edition: 2
