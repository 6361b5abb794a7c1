# Tanks, a walker and two squads, with all four rule modules on.
# Play it: `tankery start`, then `tankery turn orders/1/*.txt`, and so on for turns 2 and 3.
format: 1
name: The Tannery Road
forum:
  engine: smf
  timezone: Europe/London
  gm: [Umpire]
rules:
  crews_with_sense: true
  modules: [momentum, terrain, walkers, soldiers]

teams:
  Fellside Yeomanry:
    player: Ottoline
    units:
      Bullock: {vehicle: Cromwell}
      Wagon: {vehicle: Lorry}
      # Men with the same `squad` take one order. The best leader leads, else the first listed.
      Garrick: {soldier: rifleman, squad: Foxes}
      Ibbotson: {soldier: rifleman, squad: Foxes}
      Tembo: {soldier: machine gunner, squad: Foxes}
      Quill: {soldier: tank hunter, squad: Foxes}
      Lavery: {soldier: medic, squad: Foxes}
      Sable: {soldier: commando}
  Tannery Guard:
    player: Marek
    units:
      Porter: {vehicle: Stevedore}
      Tinker: {vehicle: M3 Stuart}
      Novak: {soldier: rifleman, squad: Badgers}
      Orsolya: {soldier: rifleman, squad: Badgers}
      Petrak: {soldier: rifleman, squad: Badgers}
      Rusnak: {soldier: tank hunter, squad: Badgers}
      Vesna: {soldier: machine gunner}
      Zelenka: {soldier: rifleman}
