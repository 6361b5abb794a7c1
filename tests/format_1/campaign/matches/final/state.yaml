# The match as it stands. You may change anything below the first four settings: save the file, then run
# `tankery check`. Each change is a ruling, and the next report prints it with before and after.
# Each turn writes this file anew, so your own comments do not last.
format: 1
record: ecf01dabd8d3043bd7bd3f86b009b5ef19fe5f62205ccd562ecc0db25b1a2980
match: final
turn: 3

name: "Round 1: Pear v Quince"
deadline: null
result: {winner: Pear, reason: elimination}
fought: 2
victory: {mode: elimination, turn_limit: 30}

# To add a unit, give it one line; its crew, fuel and rounds are filled in:
#   CALLSIGN: {team: TEAM, vehicle: VEHICLE, at: TILE}
# fuel     turns left
# out      exploded, burnt out, crew lost, abandoned, surrendered or destroyed; remove it to revive a unit
# damage   turret  ok, jammed, badly jammed, blown off          gun   ok, damaged, destroyed
#          tracks  ok, shot off, damaged, destroyed, wrecked    fuel  ok, leak, large leak, burst
#          fire    none, engine, catastrophic, inferno
# stage    1 fit, 2 lightly injured, 3 heavily injured, 4 unconscious, 5 at death's door, 6 dead
units:
  Conference:
    team: Pear
    player: Inês
    vehicle: Boiler
    at: B5
    facing: NW
    fuel: 18
    rounds: {}
    last_order: "hold, hold fire"
    damage: {turret: ok, gun: ok, tracks: ok, fuel: ok, fire: none}
    crew:
      - {name: Katya, post: commander, stage: 1, driving: 2, gunnery: 2, engineering: 4, medicine: 2, leadership: 4, id: conference.commander}
      - {name: Janos, post: gunner, stage: 1, driving: 2, gunnery: 4, engineering: 2, medicine: 2, leadership: 4, id: conference.gunner}
      - {name: Torsten, post: driver, stage: 1, driving: 4, gunnery: 2, engineering: 2, medicine: 2, leadership: 4, id: conference.driver}
    id: conference

  Vranja:
    team: Quince
    player: joel
    vehicle: M3 Stuart
    at: E2
    facing: S
    fuel: 10
    rounds: {}
    out: surrendered
    last_order: surrender
    damage: {turret: ok, gun: ok, tracks: ok, fuel: ok, fire: none}
    crew:
      - {name: Colette, post: commander, stage: 1, driving: 2, gunnery: 2, engineering: 4, medicine: 2, leadership: 4, id: vranja.commander}
      - {name: Tamara, post: gunner, stage: 1, driving: 2, gunnery: 4, engineering: 2, medicine: 2, leadership: 4, id: vranja.gunner}
      - {name: Rosalind, post: driver, stage: 1, driving: 4, gunnery: 2, engineering: 2, medicine: 2, leadership: 4, id: vranja.driver}
      - {name: Zainab, post: loader, stage: 1, driving: 2, gunnery: 2, engineering: 2, medicine: 4, leadership: 4, id: vranja.loader}
    id: vranja

teams:
  Pear: {player: Inês, livery: 0}
  Quince: {player: joel, lost_on: 3, livery: 1}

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
  zones: {Pear: A6-F6, Quince: A1-F1}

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
rules:
  modules: []
  fog: false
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
