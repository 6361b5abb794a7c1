# The match as it stands. You may change anything below the first four settings: save the file, then run
# `tankery check`. Each change is a ruling, and the next report prints it with before and after.
# Each turn writes this file anew, so your own comments do not last.
format: 1
record: c5ed6579eed32b2c452139b5e74ff8b8bf1cc9b8a59fe89d4df7d8fc23868dcc
match: skirmish
turn: 2

name: Skirmish in the mist
deadline: null
result: {winner: null, reason: turn limit}
fought: 2
victory: {mode: elimination, turn_limit: 2}

# To add a unit, give it one line; its crew, fuel and rounds are filled in:
#   CALLSIGN: {team: TEAM, vehicle: VEHICLE, at: TILE}
# fuel     turns left
# out      exploded, burnt out, crew lost, abandoned, surrendered or destroyed; remove it to revive a unit
# damage   turret  ok, jammed, badly jammed, blown off          gun   ok, damaged, destroyed
#          tracks  ok, shot off, damaged, destroyed, wrecked    fuel  ok, leak, large leak, burst
#          fire    none, engine, catastrophic, inferno
# stage    1 fit, 2 lightly injured, 3 heavily injured, 4 unconscious, 5 at death's door, 6 dead
units:
  Thorn:
    team: Sloe
    player: Inês
    vehicle: Boiler
    at: C5
    facing: N
    fuel: 18
    rounds: {}
    moved: true
    last_order: fire at will
    damage: {turret: ok, gun: ok, tracks: ok, fuel: ok, fire: none}
    modules:
      momentum: {turret: -1}
    crew:
      - {name: Nadia, post: commander, stage: 1, driving: 2, gunnery: 2, engineering: 4, medicine: 2, leadership: 4, id: thorn.commander}
      - {name: Paolo, post: gunner, stage: 1, driving: 2, gunnery: 4, engineering: 2, medicine: 2, leadership: 4, id: thorn.gunner}
      - {name: Fenna, post: driver, stage: 1, driving: 4, gunnery: 2, engineering: 2, medicine: 2, leadership: 4, id: thorn.driver}
    id: thorn

  Bramble:
    team: Sloe
    player: Inês
    soldier: rifleman
    at: E6
    facing: N
    fuel: 0
    last_order: fire at will
    modules:
      soldiers: {stance: prone, grazed: false, damage: 0}
    crew:
      - {name: Bramble, post: soldier, stage: 1, driving: 4, gunnery: 4, engineering: 2, medicine: 2, leadership: 4, id: bramble.soldier}
    id: bramble

  Merryweather:
    team: Damson
    player: joel
    vehicle: Sandpiper
    at: C2
    facing: S
    fuel: 18
    rounds: {}
    moved: true
    last_order: fire at will
    damage: {turret: ok, gun: ok, tracks: ok, fuel: ok, fire: none}
    modules:
      walkers: {moved_last_turn: true}
    crew:
      - {name: Aldo, post: gunner, stage: 1, driving: 2, gunnery: 4, engineering: 2, medicine: 2, leadership: 4, id: merryweather.gunner}
      - {name: Sinead, post: driver, stage: 1, driving: 4, gunnery: 2, engineering: 2, medicine: 2, leadership: 4, id: merryweather.driver}
    id: merryweather

  Farleigh:
    team: Damson
    player: joel
    soldier: medic
    at: A2
    facing: S
    fuel: 0
    last_order: hold
    modules:
      soldiers: {stance: prone, grazed: false, damage: 0}
    crew:
      - {name: Farleigh, post: soldier, stage: 4, driving: 4, gunnery: 4, engineering: 2, medicine: 4, leadership: 4, id: farleigh.soldier}
    id: farleigh

teams:
  Sloe: {player: Inês, livery: 2}
  Damson: {player: joel, livery: 3}

map:
  # ABCDEF
  terrain: |
    ......
    .T....
    ......
    ...#..
    ......
    ......
  name: orchard
  places: {the press: [D4]}

# This match's own copies. Changing campaign.yaml does not change a match in play.
vehicles:
  Boiler:
    crew: 3
    speed_kmh: 40
    ps_per_tonne: 12
    range_km: 200
    armour: {front: 150, side: 150, rear: 150, top: 150}
    gun:
      calibre: 47
      ammo: {AP: 50}
  rifleman:
    aliases: [infantryman]
    crew: 1
    locomotion: foot
    small_arms: {name: rifle, range: 5}
    soldier: {}
  Sandpiper:
    aliases: [Sandpiper scout walker]
    nation: invented
    crew: 2
    speed_kmh: 50
    ps_per_tonne: 22
    range_km: 200
    weight_t: 9
    locomotion: walker
    armour: {front: 30, side: 20, rear: 15, top: 10}
    gun:
      calibre: 50
      ammo: {AP: 65}
      name: "50 mm autocannon"
    small_arms: {name: machine gun, range: 5, bursts: 3}
    seats: 2
    walker: {class: light, mount: arm, arms: 1, transforms: wheeled}
  medic:
    crew: 1
    locomotion: foot
    small_arms: {name: pistol, range: 2}
    soldier: {medic: true}
rules:
  modules: [momentum, terrain, walkers, soldiers]
  fog: true
  casualties: miss-one
  bot_after: 0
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
  special_rounds: 3
  mm_per_point: 10
  hit_from: 5
  critical_from: 10
  worst_from: 10
  locations: [turret, turret, tracks, tracks, crew, crew, crew, crew, fuel, ammo]
  tables:
    turret: [nothing, turret jammed, turret badly jammed, gun damaged, turret blown off, "turret blown off, gunner hit"]
    tracks: [nothing, track shot off, tracks damaged, tracks destroyed, tracks destroyed, tracks destroyed]
    crew: [nothing, one injury, two injuries, three injuries, engine fire, catastrophic fire]
    fuel: [nothing, leak, large leak, fuel tank burst, fuel explosion, explosion]
    ammo: [nothing, nothing, catastrophic fire, catastrophic fire, explosion, explosion]
  catastrophic_dice: 3
  difficulty: {easy: -2, normal: 0, difficult: 2, very_difficult: 4}
  leak: 1
  large_leak: 3
  burst_repairs: 3
  trade_skill: 4
  other_skill: 2
  options: {}
