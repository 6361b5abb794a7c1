format: 1
name: Wether Heath
forum: {engine: smf, timezone: UTC, gm: [Marshal]}

teams:
  Lowfield School:
    player: nora_w
    units:
      Kestrel:
        vehicle: Panzer IV H
        crew:
          - {name: Greta, post: commander}
          - {name: Liesl, post: gunner}
          - {name: Mina, post: driver}
      Mole: {vehicle: Hetzer}
      Wren: {vehicle: Panzer II}
      Bishop: {vehicle: Crusader, player: Major Plum}
  Eastmarch:
    player: Zdeněk
    units:
      Boris: {vehicle: T-34/76}
      Katya: {vehicle: T-34/85}
      Samovar: {vehicle: KV-2, aliases: [the wardrobe]}
      Dixie: {vehicle: M4 Sherman, player: kev99}
