format: 1
name: Harbour Trophy
forum: {engine: smf, gm: [Umpire], thread: "http://127.0.0.1:33785/board/index.php?topic=7.0"}
rules:
  preset: sport
  modifiers:
    - {name: sea haze, roll: difficulty, add: 1, when: {range: 5+}}
  traits:
    keen eye: [{roll: shot, add: 1}]
  statuses:
    deafened: [{roll: initiative, add: -2}]
  actions:
    horn: {words: [sound the horn], costs: nothing, uses: 2, do: [{say: "{unit} sounds its horn."}, {points: 1}]}
  results:
    ears ringing: [{status: deafened, turns: 3}]
  tables:
    fuel: [ears ringing, leak, leak, large leak, large leak, ears ringing]
allowance: {max_players: 2, vehicles: [Type 89, Panzer II, M3 Stuart]}
purse:
  start: 400
  prices: {M3 Stuart: 200}
  experience: {match: 4, traits: {keen eye: 5}}
teams:
  Gulls:
    player: rosa
    colour: teal
    motto: Upwind of everyone
    units:
      Tern: {vehicle: M3 Stuart, crew: [{name: Isla, post: gunner, traits: [keen eye]}]}
      Skua: {vehicle: Panzer II, notes: Three sisters., player: dov}
    changes:
      - {"on": "2026-12-25", kind: joined, after: cleo, cost: -400}
      - {"on": "2026-12-25", kind: bought, after: Panzer II, unit: Skua, cost: 120}
      - "on": "2026-12-25"
        kind: trait
        after: keen eye
        unit: Tern
        crew: Isla
        experience: 5
        unit_id: tern
        post: rosa-207edb/1
      - "on": "2026-12-25"
        kind: vehicle
        before: Panzer II
        after: M3 Stuart
        unit: Tern
        cost: 140
        post: rosa-207edb/1
      - {"on": "2026-12-25", kind: player, before: cleo, after: dov}
  Crabs:
    player: bert
    colour: "#884422"
    units:
      Pincer: {vehicle: Type 89}
      Heron: {vehicle: Sandpiper}
      Nipper: {soldier: rifleman}
waiting: [eli]
