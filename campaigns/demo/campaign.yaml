# An example campaign: two schools, one match, and the saved thread of its first turn.
format: 1
name: The Millbrook Shield
forum:
  engine: smf               # smf, phpbb or xenforo
  timezone: Europe/London   # the zone in which your browser shows the forum's times
  gm: [Umpire]              # your own name on the forum
  # spoiler: true           # if your forum has a spoiler tag: a report then fits in one post
turn_length: 3 days

rules:
  crews_with_sense: true    # they face their target, and fire at another if it is hidden

teams:
  Larkfield High:
    player: Tansy           # commands every unit that names no player of its own
    units:
      Rook:
        vehicle: Panzer IV H
        crew:               # seats that are left out get a default crew
          - {name: Philippa, post: commander, engineering: 4}
          - {name: Noor, post: gunner, gunnery: 5}
      Wren: {vehicle: M3 Stuart}
      Heron: {vehicle: Cromwell, player: ojo_rojo}
      Magpie: {vehicle: Crusader, player: ojo_rojo}
  Saltmarsh Technical:
    player: Bracken
    units:
      Walrus: {vehicle: T-34/85}
      Limpet: {vehicle: M4 Sherman}
      Herring:
        vehicle: BT-7
        player: Zoë K
        crew:
          - {name: Dot, post: driver, driving: 5}
      Conger: {vehicle: Panzer III, player: Zoë K}
