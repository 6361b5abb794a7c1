# Vehicles that never existed, one or more for each way of moving. Every figure is made up.
# They play by the core rules too, but are meant for the momentum and walkers modules.
format: 1
vehicles:
  Lurcher:
    aliases: [Lurcher armoured car]
    nation: invented
    locomotion: wheeled
    crew: 3
    speed_kmh: 80
    ps_per_tonne: 20
    range_km: 300
    weight_t: 8
    turret: fast
    armour: {front: 20, side: 12, rear: 10, top: 6}
    gun: {name: 47 mm gun, calibre: 47, ammo: {AP: 55, APCR: 75}}
    small_arms: &machine-gun {name: machine gun, range: 5, bursts: 3}

  Drayman:
    aliases: [Drayman half-track]
    nation: invented
    locomotion: half-track
    crew: 4
    speed_kmh: 50
    ps_per_tonne: 14
    range_km: 250
    weight_t: 10
    turret: none
    armour: {front: 18, side: 10, rear: 8, top: 4}
    gun: {name: 75 mm gun, calibre: 75, ammo: {AP: 75}}
    small_arms: *machine-gun

  Tortoiseshell:
    aliases: [Tortoiseshell tank]
    nation: invented
    crew: 4
    speed_kmh: 35
    ps_per_tonne: 11
    range_km: 200
    weight_t: 30
    turret: slow
    armour: {front: 55, side: 35, rear: 25, top: 12}
    gun: {name: 76 mm gun, calibre: 76, ammo: {AP: 80, APCR: 105}}
    small_arms: *machine-gun

  Hare:
    aliases: [Hare gun bike]
    nation: invented
    locomotion: bike
    crew: 2
    speed_kmh: 80
    ps_per_tonne: 50
    range_km: 250
    weight_t: 0.6
    turret: none
    toughness: 2
    gun: {name: recoilless rifle, calibre: 57, ammo: {HEAT: 60}, range: 5, shots: 6}

  Pondskater:
    aliases: [Pondskater skimmer]
    nation: invented
    locomotion: skimmer
    crew: 3
    speed_kmh: 60
    ps_per_tonne: 30
    range_km: 180
    weight_t: 9
    armour: {front: 25, side: 15, rear: 10, top: 8}
    gun: {name: 50 mm gun, calibre: 50, ammo: {AP: 60}}
    small_arms: *machine-gun

  Gadfly:
    aliases: [Gadfly jetbike]
    nation: invented
    locomotion: jetbike
    crew: 1
    speed_kmh: 80
    ps_per_tonne: 90
    range_km: 150
    weight_t: 0.5
    turret: none
    toughness: 2
    gun: {name: rocket rack, calibre: 60, ammo: {HEAT: 65}, range: 4, shots: 4}

  Sandpiper:
    aliases: [Sandpiper scout walker]
    nation: invented
    walker: {legs: 2, class: light, mount: arm, arms: 1, transforms: wheeled}
    crew: 2
    seats: 2
    speed_kmh: 50
    ps_per_tonne: 22
    range_km: 200
    weight_t: 9
    armour: {front: 30, side: 20, rear: 15, top: 10}
    gun: {name: 50 mm autocannon, calibre: 50, ammo: {AP: 65}}
    small_arms: *machine-gun

  Stevedore:
    aliases: [Stevedore assault walker]
    nation: invented
    walker: {legs: 2, class: medium, mount: arm, arms: 2, close_combat: true}
    crew: 2
    seats: 4
    speed_kmh: 40
    ps_per_tonne: 16
    range_km: 180
    weight_t: 22
    armour: {front: 60, side: 40, rear: 30, top: 15}
    gun: {name: 75 mm short gun, calibre: 75, ammo: {AP: 70}}
    small_arms: *machine-gun

  Marabou:
    aliases: [Marabou gun walker]
    nation: invented
    walker: {legs: 2, class: heavy, mount: shoulder, arms: 1}
    crew: 3
    seats: 6
    speed_kmh: 30
    ps_per_tonne: 12
    range_km: 160
    weight_t: 40
    turret: slow
    armour: {front: 75, side: 45, rear: 35, top: 20}
    gun: {name: 90 mm gun, calibre: 90, ammo: {AP: 115}}
    small_arms: *machine-gun

  Packhorse:
    aliases: [Packhorse line walker]
    nation: invented
    walker: {legs: 4, class: medium, mount: shoulder, tall: false}
    crew: 4
    seats: 4
    speed_kmh: 40
    ps_per_tonne: 14
    range_km: 200
    weight_t: 28
    armour: {front: 60, side: 35, rear: 25, top: 15}
    gun: {name: 76 mm gun, calibre: 76, ammo: {AP: 85, APCR: 110}}
    small_arms: *machine-gun

  Dor Beetle:
    aliases: [Dor Beetle artillery walker]
    nation: invented
    walker: {legs: 6, class: heavy, mount: hull, tall: false}
    crew: 5
    seats: 6
    speed_kmh: 20
    ps_per_tonne: 9
    range_km: 150
    weight_t: 55
    turret: none
    armour: {front: 70, side: 45, rear: 30, top: 20}
    gun: {name: 122 mm howitzer, calibre: 122, ammo: {HE: 70, HEAT: 110}, indirect: true}
    small_arms: *machine-gun

  Harvestman:
    aliases: [Harvestman siege walker]
    nation: invented
    walker: {legs: 8, class: super-heavy, mount: shoulder, hopper: false}
    crew: 6
    seats: 10
    speed_kmh: 15
    ps_per_tonne: 6
    range_km: 150
    weight_t: 140
    turret: slow
    armour: {front: 110, side: 80, rear: 60, top: 35}
    gun: {name: 170 mm gun, calibre: 170, ammo: {AP: 150}, indirect: true}
    small_arms: *machine-gun
