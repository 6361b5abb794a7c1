# Real German vehicles. The figures are second-hand, and penetration is at about 500 m at mixed angles.
# Armour is the hull's. Horsepower counts as PS. `estimates` lists the figures that have no source.
# Nicknames, turret speeds, machine guns and which guns may fire indirectly are this game's own choices.
format: 1
vehicles:
  Panzer II:  # Ausf. F
    # Sources: Sevcavhub/north-africa-toe-builder, piglix.com
    aliases: [Pz II, PzKpfw II, Panzer 2, Panzerkampfwagen II, Sd.Kfz. 121]
    nation: Germany
    crew: 3
    speed_kmh: 40
    ps_per_tonne: 14.74
    range_km: 200
    weight_t: 9.5
    armour: {front: 35, side: 15, rear: 15, top: 15}
    gun: {name: "2 cm KwK 30 L/55", calibre: 20, ammo: {AP: 14, APCR: 20}}
    small_arms: &machine-gun {name: machine gun, range: 5, bursts: 3}
    estimates: [AP, APCR]

  Panzer III:  # Ausf. L
    # Sources: Sevcavhub/north-africa-toe-builder, spugnoid/wdr-wargame
    aliases: [Pz III, PzKpfw III, Panzer 3, Panzerkampfwagen III, Sd.Kfz. 141]
    nation: Germany
    crew: 5
    speed_kmh: 40
    ps_per_tonne: 14.08
    range_km: 155
    weight_t: 21.3
    armour: {front: 70, side: 30, rear: 50, top: 18}
    gun: {name: "5 cm KwK 39 L/60", calibre: 50, ammo: {AP: 57, APCR: 72}}
    small_arms: *machine-gun
    estimates: [APCR]

  Panzer IV H:  # Ausf. H
    # Sources: Sevcavhub/north-africa-toe-builder, britannica.com, spugnoid/wdr-wargame, koizeong/-
    aliases: [Panzer IV, Panzer 4, Pz IV, Pz IV H, PzKpfw IV, Panzerkampfwagen IV, Mark IV]
    nation: Germany
    crew: 5
    speed_kmh: 38
    ps_per_tonne: 12
    range_km: 210
    weight_t: 25
    armour: {front: 80, side: 30, rear: 20, top: 12}
    gun: {name: "7.5 cm KwK 40 L/48", calibre: 75, ammo: {AP: 96, APCR: 120, HEAT: 100}}
    small_arms: *machine-gun
    estimates: [HEAT]

  Panzer IV D:  # Ausf. D
    # Sources: Sevcavhub/north-africa-toe-builder, koizeong/-
    aliases: [Pz IV D, PzKpfw IV Ausf. D, Panzer 4 D, Panzer IV Ausf. D, Stummel, Panzer IV, Panzer 4, Pz IV]
    nation: Germany
    crew: 5
    speed_kmh: 42
    ps_per_tonne: 15
    range_km: 200
    weight_t: 20
    armour: {front: 30, side: 20, rear: 20, top: 12}
    gun: {name: "7.5 cm KwK 37 L/24", calibre: 75, ammo: {AP: 39, HEAT: 70}}
    small_arms: *machine-gun
    estimates: [HEAT]

  Panzer 38(t):  # Ausf. A
    # Sources: Sevcavhub/north-africa-toe-builder, wiki.av1.space
    aliases: ["38(t)", Pz 38(t), PzKpfw 38(t), LT vz. 38, LT-38, TNH]
    nation: Germany
    crew: 4
    speed_kmh: 42
    ps_per_tonne: 13.3
    range_km: 230
    weight_t: 9.4
    armour: {front: 25, side: 15, rear: 15, top: 8}
    gun: {name: "3.7 cm KwK 38(t) L/47.8", calibre: 37, ammo: {AP: 35, APCR: 34}}
    small_arms: *machine-gun
    estimates: [AP, APCR]

  StuG III:  # Ausf. G
    # Sources: Sevcavhub/north-africa-toe-builder, koizeong/-
    aliases: [StuG, Stug 3, StuG 40, Sturmgeschütz III, Sturmi]
    nation: Germany
    crew: 4
    speed_kmh: 40
    ps_per_tonne: 12.55
    range_km: 155
    weight_t: 23.9
    turret: none
    armour: {front: 80, side: 30, rear: 50, top: 11}
    gun: {name: "7.5 cm StuK 40 L/48", calibre: 75, ammo: {AP: 96, APCR: 120, HEAT: 100}}
    small_arms: *machine-gun
    estimates: [HEAT]

  Hetzer:  # Jagdpanzer 38(t)
    # Sources: Sevcavhub/north-africa-toe-builder, cirkwi.com, koizeong/-
    aliases: [Jagdpanzer 38, Jagdpanzer 38(t), JgdPz 38(t), Sd.Kfz. 138/2]
    nation: Germany
    crew: 4
    speed_kmh: 42
    ps_per_tonne: 10.16
    range_km: 178
    weight_t: 15.75
    turret: none
    armour: {front: 60, side: 20, rear: 20, top: 8}
    gun: {name: "7.5 cm PaK 39 L/48", calibre: 75, ammo: {AP: 96, APCR: 120, HEAT: 100}}
    small_arms: *machine-gun
    estimates: [HEAT]

  Panther:  # Ausf. G
    # Sources: Sevcavhub/north-africa-toe-builder, all-andorra.com, spugnoid/wdr-wargame, koizeong/-
    aliases: [Panzer V, Panzer 5, Pz V, PzKpfw V, Panther G, Sd.Kfz. 171]
    nation: Germany
    crew: 5
    speed_kmh: 46
    ps_per_tonne: 15.38
    range_km: 250
    weight_t: 45.5
    armour: {front: 80, side: 50, rear: 40, top: 16}
    gun: {name: "7.5 cm KwK 42 L/70", calibre: 75, ammo: {AP: 124, APCR: 174}}
    small_arms: *machine-gun

  Tiger I:  # Ausf. E
    # Sources: Sevcavhub/north-africa-toe-builder, all-andorra.com, spugnoid/wdr-wargame, koizeong/-
    aliases: [Tiger, Tiger 1, Panzer VI, Pz VI, PzKpfw VI, Sd.Kfz. 181]
    nation: Germany
    crew: 5
    speed_kmh: 38
    ps_per_tonne: 12.28
    range_km: 140
    weight_t: 57
    turret: slow
    armour: {front: 100, side: 80, rear: 80, top: 25}
    gun: {name: "8.8 cm KwK 36 L/56", calibre: 88, ammo: {AP: 110, APCR: 156, HEAT: 90}}
    small_arms: *machine-gun
    estimates: [HEAT]

  Tiger II:  # Ausf. B, production turret
    # Sources: Sevcavhub/north-africa-toe-builder, all-andorra.com, koizeong/-
    aliases: [King Tiger, Tiger, Königstiger, Royal Tiger, Tiger 2, Tiger B]
    nation: Germany
    crew: 5
    speed_kmh: 35
    ps_per_tonne: 10
    range_km: 170
    weight_t: 70
    armour: {front: 150, side: 80, rear: 80, top: 40}
    gun: {name: "8.8 cm KwK 43 L/71", calibre: 88, ammo: {AP: 185, APCR: 217, HEAT: 90}}
    small_arms: *machine-gun
    estimates: [HEAT]

  Jagdpanther:  # Sd.Kfz. 173
    # Sources: Sevcavhub/north-africa-toe-builder, all-andorra.com, koizeong/-
    aliases: [Jagdpanzer V, Hunting Panther, Sd.Kfz. 173]
    nation: Germany
    crew: 5
    speed_kmh: 55
    ps_per_tonne: 15.38
    range_km: 250
    weight_t: 45.5
    turret: none
    armour: {front: 80, side: 50, rear: 40, top: 25}
    gun: {name: "8.8 cm PaK 43/3 L/71", calibre: 88, ammo: {AP: 185, APCR: 217, HEAT: 90}}
    small_arms: *machine-gun
    estimates: [HEAT]

  Maus:  # V2 prototype
    # Sources: en.wikipedia.org, Sevcavhub/north-africa-toe-builder
    aliases: [Panzer VIII, Panzer 8, Pz VIII, PzKpfw VIII, Mouse]
    nation: Germany
    crew: 6
    speed_kmh: 20
    ps_per_tonne: 6.38
    range_km: 160
    weight_t: 188
    turret: slow
    armour: {front: 200, side: 180, rear: 150, top: 40}
    gun: {name: "12.8 cm KwK 44 L/55", calibre: 128, ammo: {AP: 178}}
    small_arms: *machine-gun
    estimates: [AP]

  Sd.Kfz. 234/2:  # Puma
    # Sources: piglix.com, panzerwaffe.info, spugnoid/wdr-wargame
    aliases: [Puma, SdKfz 234, "234/2"]
    nation: Germany
    crew: 4
    speed_kmh: 90
    ps_per_tonne: 17.89
    range_km: 1000
    weight_t: 11.74
    locomotion: wheeled
    armour: {front: 30, side: 8, rear: 10, top: 6}
    gun: {name: "5 cm KwK 39/1 L/60", calibre: 50, ammo: {AP: 57, APCR: 72}}
    small_arms: *machine-gun
    estimates: [front armour, side armour, rear armour, top armour, APCR]
