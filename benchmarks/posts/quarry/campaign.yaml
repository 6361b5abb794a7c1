format: 1
name: The Quarry
forum: {engine: smf, timezone: UTC, gm: [Marshal]}
rules:
  modules: [momentum, terrain, walkers, soldiers]

teams:
  Pickets:
    player: ash
    units:
      Tusk: {vehicle: Cromwell}
      Dart: {vehicle: Lurcher}
      Moth: {vehicle: Pondskater}
      Stilt: {vehicle: Marabou}
      Docker: {vehicle: Stevedore}
      Curlew: {vehicle: Sandpiper}
      Dray: {vehicle: Lorry}
      Amos: {soldier: rifleman, squad: Otters}
      Bede: {soldier: machine gunner, squad: Otters}
      Clem: {soldier: medic, squad: Otters}
      Flint: {soldier: rifleman}
      Gwen: {soldier: commando}
      Jory: {soldier: rifleman}
      Perrin: {soldier: rifleman}
  Raiders:
    player: rowan
    units:
      Bastion: {vehicle: Tiger I}
      Golem: {vehicle: Stevedore}
      Ivo: {soldier: rifleman}
      Radek: {soldier: rifleman}
