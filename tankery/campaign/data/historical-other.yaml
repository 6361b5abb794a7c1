# Other real vehicles. The figures are second-hand, and penetration is at about 500 m at mixed angles.
# Armour is the hull's. Horsepower counts as PS. `estimates` lists the figures that have no source.
# Nicknames, turret speeds, machine guns and which guns may fire indirectly are this game's own choices.
format: 1
vehicles:
  T-34/76:  # Model 1941
    # Sources: Sevcavhub/north-africa-toe-builder, simple.wikipedia.org, science.howstuffworks.com, spugnoid/wdr-wargame, evarnimtb-netizen/frontline-rts
    aliases: [T-34]
    nation: USSR
    crew: 4
    speed_kmh: 55
    ps_per_tonne: 18.87
    range_km: 300
    weight_t: 26.5
    armour: {front: 45, side: 45, rear: 45, top: 20}
    gun: {name: "76.2 mm F-34", calibre: 76.2, ammo: {AP: 60, APCR: 92}}
    small_arms: &machine-gun {name: machine gun, range: 5, bursts: 3}

  T-34/85:  # Model 1944
    # Sources: Sevcavhub/north-africa-toe-builder, saarmourmuseum.com, spugnoid/wdr-wargame, evarnimtb-netizen/frontline-rts
    aliases: [T-34]
    nation: USSR
    crew: 5
    speed_kmh: 55
    ps_per_tonne: 15.62
    range_km: 300
    weight_t: 32
    armour: {front: 45, side: 45, rear: 45, top: 20}
    gun: {name: "85 mm ZiS-S-53", calibre: 85, ammo: {AP: 96, APCR: 136}}
    small_arms: *machine-gun

  KV-1:  # Model 1941
    # Sources: Sevcavhub/north-africa-toe-builder, landmarkscout.com, spugnoid/wdr-wargame, evarnimtb-netizen/frontline-rts
    aliases: [KV, KW-1, Kliment Voroshilov 1]
    nation: USSR
    crew: 5
    speed_kmh: 35
    ps_per_tonne: 13.33
    range_km: 250
    weight_t: 45
    armour: {front: 75, side: 75, rear: 70, top: 40}
    gun: {name: "76.2 mm ZiS-5", calibre: 76.2, ammo: {AP: 60, APCR: 92}}
    small_arms: *machine-gun

  KV-2:  # Model 1940
    # Sources: Sevcavhub/north-africa-toe-builder, nemo.nu
    aliases: [KV, KW-2, Kliment Voroshilov 2, Dreadnought]
    nation: USSR
    crew: 6
    speed_kmh: 26
    ps_per_tonne: 11.54
    range_km: 161
    weight_t: 52
    turret: slow
    armour: {front: 75, side: 75, rear: 70, top: 40}
    gun: {name: "152 mm M-10T howitzer", calibre: 152.4, ammo: {AP: 72}, indirect: true}
    small_arms: *machine-gun
    estimates: [AP]

  IS-2:  # Model 1944
    # Sources: Sevcavhub/north-africa-toe-builder, historynet.com, historywarsweapons.com, koizeong/-
    aliases: [JS-2, IS-122, Stalin, Iosif Stalin 2]
    nation: USSR
    crew: 4
    speed_kmh: 37
    ps_per_tonne: 11.3
    range_km: 240
    weight_t: 46
    armour: {front: 120, side: 90, rear: 60, top: 30}
    gun: {name: "122 mm D-25T", calibre: 122, ammo: {AP: 179}}
    small_arms: *machine-gun

  BT-7:  # Model 1937
    # Sources: Sevcavhub/north-africa-toe-builder, encyclopedia.datana.cloud, nemo.nu, koizeong/-
    aliases: [BT, Betka, Betushka]
    nation: USSR
    crew: 3
    speed_kmh: 53
    ps_per_tonne: 32.37
    range_km: 250
    weight_t: 13.9
    armour: {front: 22, side: 13, rear: 13, top: 10}
    gun: {name: "45 mm 20-K", calibre: 45, ammo: {AP: 43}}
    small_arms: *machine-gun

  SU-100:  # 1944
    # Sources: Sevcavhub/north-africa-toe-builder, evarnimtb-netizen/frontline-rts
    aliases: [T-34]
    nation: USSR
    crew: 4
    speed_kmh: 48
    ps_per_tonne: 15.82
    range_km: 299
    weight_t: 31.6
    turret: none
    armour: {front: 75, side: 45, rear: 45, top: 20}
    gun: {name: "100 mm D-10S", calibre: 100, ammo: {AP: 160}}

  M3 Lee:  # M3
    # Sources: piglix.com, Sevcavhub/north-africa-toe-builder, koizeong/-
    aliases: [Lee, Grant, M3 Grant, M3 Medium, General Lee]
    nation: USA
    crew: 7
    speed_kmh: 34
    ps_per_tonne: 14.34
    range_km: 193
    weight_t: 27.9
    turret: none
    armour: {front: 51, side: 38, rear: 38, top: 13}
    gun: {name: "75 mm M3 (hull)", calibre: 75, ammo: {AP: 61}}
    small_arms: *machine-gun

  M3 Stuart:  # M3
    # Sources: Sevcavhub/north-africa-toe-builder, tucsonmilitaryvehicle.org, koizeong/-
    aliases: [Stuart, Honey, M3 Light, General Stuart]
    nation: USA
    crew: 4
    speed_kmh: 58
    ps_per_tonne: 19.69
    range_km: 113
    weight_t: 12.7
    armour: {front: 44, side: 25, rear: 25, top: 13}
    gun: {name: "37 mm M5", calibre: 37, ammo: {AP: 53}}
    small_arms: *machine-gun

  M4 Sherman:  # M4 (75 mm)
    # Sources: Sevcavhub/north-africa-toe-builder, fagenfighterswwiimuseum.org, koizeong/-
    aliases: [Sherman, M4, Sherman I, M4 Medium]
    nation: USA
    crew: 5
    speed_kmh: 34
    ps_per_tonne: 13.2
    range_km: 193
    weight_t: 30.3
    armour: {front: 51, side: 38, rear: 38, top: 19}
    gun: {name: "75 mm M3", calibre: 75, ammo: {AP: 61}}
    small_arms: *machine-gun

  Sherman Firefly:  # VC
    # Sources: quartermastersection.com, Sevcavhub/north-africa-toe-builder, aminoapps.com, koizeong/-, collectie.nmm.nl
    aliases: [Firefly, Sherman, Sherman VC, Sherman IC, Mayfly]
    nation: UK
    crew: 4
    speed_kmh: 40
    ps_per_tonne: 13
    range_km: 161
    weight_t: 32.7
    armour: {front: 51, side: 38, rear: 38, top: 19}
    gun: {name: QF 17-pounder, calibre: 76.2, ammo: {AP: 140, APDS: 209}}
    small_arms: *machine-gun

  M18 Hellcat:  # M18 GMC
    # Sources: Sevcavhub/north-africa-toe-builder, militarytrader.com, koizeong/-
    aliases: [M18, Hellcat, T70 GMC]
    nation: USA
    crew: 5
    speed_kmh: 80
    ps_per_tonne: 22.6
    range_km: 161
    weight_t: 17.7
    turret: fast
    armour: {front: 13, side: 13, rear: 13, top: 8}
    gun: {name: "76 mm M1A1", calibre: 76.2, ammo: {AP: 93, APCR: 157}}
    small_arms: *machine-gun

  M26 Pershing:  # M26
    # Sources: Sevcavhub/north-africa-toe-builder, afvdatabase.com, koizeong/-
    aliases: [M26, Pershing, T26E3]
    nation: USA
    crew: 5
    speed_kmh: 40
    ps_per_tonne: 11.93
    range_km: 161
    weight_t: 41.9
    armour: {front: 102, side: 76, rear: 51, top: 22}
    gun: {name: "90 mm M3", calibre: 90, ammo: {AP: 120, APCR: 221}}
    small_arms: *machine-gun

  Matilda II:  # Mk III
    # Sources: Sevcavhub/north-africa-toe-builder, wiki.studentb.eu, koizeong/-
    aliases: [Matilda, Matilda 2, Mathilda, A12, Infantry Tank Mk II, Queen of the Desert]
    nation: UK
    crew: 4
    speed_kmh: 24
    ps_per_tonne: 7.17
    range_km: 257
    weight_t: 26.5
    armour: {front: 78, side: 70, rear: 55, top: 20}
    gun: {name: QF 2-pounder, calibre: 40, ammo: {AP: 47}}
    small_arms: *machine-gun

  Crusader:  # Mk III
    # Sources: Sevcavhub/north-africa-toe-builder, militaryfactory.com, spugnoid/wdr-wargame
    aliases: [Crusader III, Crusader Mk III, A15, Cruiser Mk VI]
    nation: UK
    crew: 3
    speed_kmh: 43
    ps_per_tonne: 16.92
    range_km: 204
    weight_t: 20.1
    armour: {front: 32, side: 27, rear: 27, top: 7}
    gun: {name: QF 6-pounder Mk 3, calibre: 57, ammo: {AP: 81}}
    small_arms: *machine-gun

  Churchill VII:  # Mk VII
    # Sources: Sevcavhub/north-africa-toe-builder, worddisk.com, koizeong/-
    aliases: [Churchill, Churchill Mk VII, Churchill 7, A22, A22F, Infantry Tank Mk IV]
    nation: UK
    crew: 5
    speed_kmh: 20
    ps_per_tonne: 8.62
    range_km: 145
    weight_t: 40.6
    armour: {front: 152, side: 95, rear: 51, top: 16}
    gun: {name: QF 75 mm, calibre: 75, ammo: {AP: 61}}
    small_arms: *machine-gun

  Cromwell:  # Mk IV
    # Sources: Sevcavhub/north-africa-toe-builder, a.osmarks.net, spugnoid/wdr-wargame, koizeong/-
    aliases: [Cromwell IV, Cromwell Mk IV, A27M, Cruiser Mk VIII]
    nation: UK
    crew: 5
    speed_kmh: 52
    ps_per_tonne: 21.43
    range_km: 265
    weight_t: 28
    armour: {front: 64, side: 32, rear: 32, top: 20}
    gun: {name: QF 75 mm, calibre: 75, ammo: {AP: 61}}
    small_arms: *machine-gun

  Char B1 bis:  # B1 bis
    # Sources: Sevcavhub/north-africa-toe-builder, historynet.com, koizeong/-
    aliases: [B1 bis, Char B1, Char B, Renault B1, B-2 740(f)]
    nation: France
    crew: 4
    speed_kmh: 27
    ps_per_tonne: 9.75
    range_km: 135
    weight_t: 31.5
    armour: {front: 60, side: 60, rear: 55, top: 25}
    gun: {name: "47 mm SA 35 (turret)", calibre: 47, ammo: {AP: 50}}
    small_arms: *machine-gun

  Type 89:  # 89B Otsu
    # Sources: military-weapon.blogspot.com, Sevcavhub/north-africa-toe-builder
    aliases: [Type 89B, I-Go, Yi-Go, Chi-Ro, Type 89 Otsu]
    nation: Japan
    crew: 4
    speed_kmh: 26
    ps_per_tonne: 9.38
    range_km: 170
    weight_t: 12.79
    armour: {front: 17, side: 17, rear: 17, top: 10}
    gun: {name: "57 mm Type 90", calibre: 57, ammo: {AP: 20}}
    small_arms: *machine-gun

  Type 97 Chi-Ha:  # 57 mm, original turret
    # Sources: Sevcavhub/north-africa-toe-builder, piglix.com, historywarsweapons.com
    aliases: [Chi-Ha, Type 97]
    nation: Japan
    crew: 4
    speed_kmh: 38
    ps_per_tonne: 11.33
    range_km: 210
    weight_t: 15
    armour: {front: 25, side: 26, rear: 20, top: 13}
    gun: {name: "57 mm Type 97", calibre: 57, ammo: {AP: 20}}
    small_arms: *machine-gun
    estimates: [AP]

  CV-33:  # L3/33
    # Sources: en.wikipedia.org, Sevcavhub/north-africa-toe-builder
    aliases: [L3, L3/33, Carro Veloce, tankette]
    nation: Italy
    crew: 2
    speed_kmh: 42
    ps_per_tonne: 15.93
    range_km: 110
    weight_t: 2.7
    turret: none
    armour: {front: 12, side: 12, rear: 9, top: 6}
    small_arms: *machine-gun

  P40:  # P26/40
    # Sources: Sevcavhub/north-africa-toe-builder, comandosupremo.com
    aliases: [P26/40, Carro Armato P40, Carro Pesante]
    nation: Italy
    crew: 4
    speed_kmh: 42
    ps_per_tonne: 12.69
    range_km: 280
    weight_t: 26
    armour: {front: 50, side: 45, rear: 40, top: 20}
    gun: {name: "75/34", calibre: 75, ammo: {AP: 70}}
    small_arms: *machine-gun

  M8 Greyhound:  # M8
    # Sources: piglix.com, koizeong/-
    aliases: [M8, Greyhound, M8 armored car]
    nation: USA
    crew: 4
    speed_kmh: 89
    ps_per_tonne: 13.94
    range_km: 560
    weight_t: 7.89
    locomotion: wheeled
    armour: {front: 19, side: 9.5, rear: 9.5, top: 6}
    gun: {name: "37 mm M6", calibre: 37, ammo: {AP: 53}}
    small_arms: *machine-gun
    estimates: [top armour]
