# Kinds of men on foot, and vehicles to carry them. Every figure is a house rule.
# Men need the terrain module or the soldiers module.
format: 1
vehicles:
  rifleman:
    aliases: [infantryman]
    locomotion: foot
    small_arms: &rifle {name: rifle, range: 5}

  machine gunner:
    aliases: [MG gunner]
    soldier: {load: 1}
    small_arms: &machine-gun {name: machine gun, range: 5, bursts: 3}

  tank hunter:
    aliases: [anti-tank gunner, AT gunner]
    soldier: {load: 1}
    gun: {name: anti-tank launcher, ammo: {HEAT: 100}, range: 2, shots: 2}
    small_arms: *rifle

  commando:
    aliases: [special forces]
    soldier: {special_forces: true}
    small_arms: *rifle

  medic:
    soldier: {medic: true}
    small_arms: {name: pistol, range: 2}

  Lorry:
    aliases: [Truck]
    nation: invented
    locomotion: wheeled
    crew: 1
    speed_kmh: 60
    ps_per_tonne: 14
    range_km: 300
    weight_t: 5
    turret: none
    seats: 10
    toughness: 4

  Field car:
    nation: invented
    locomotion: wheeled
    crew: 2
    speed_kmh: 80
    ps_per_tonne: 40
    range_km: 300
    weight_t: 1.2
    small_arms: *machine-gun
    seats: 3
    toughness: 3

  Troop carrier:
    nation: invented
    locomotion: half-track
    crew: 2
    speed_kmh: 50
    ps_per_tonne: 13
    range_km: 250
    weight_t: 8
    armour: {front: 14, side: 8, rear: 8, top: 0}
    small_arms: *machine-gun
    seats: 8
