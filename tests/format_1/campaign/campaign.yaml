format: 1
name: Orchard Shield
forum: {engine: smf, timezone: Europe/Lisbon, gm: [Umpire], spoiler: true}
turn_length: 3 days
vehicles:
  Boiler:
    speed_kmh: 40
    ps_per_tonne: 12
    range_km: 200
    crew: 3
    armour: {front: 150, side: 150, rear: 150, top: 150}
    gun: {calibre: 47, ammo: {AP: 50}}
teams:
  Pear: {player: Inês, units: {Conference: {vehicle: Boiler}}}
  Quince: {player: joel, units: {Vranja: {vehicle: M3 Stuart}}}
  Sloe: {player: Inês, units: {Thorn: {vehicle: Boiler}, Bramble: {soldier: rifleman}}}
  Damson: {player: joel, units: {Merryweather: {vehicle: Sandpiper}, Farleigh: {soldier: medic}}}
