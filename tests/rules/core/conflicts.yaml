cases:
- rule: the higher roll wins a race, however far it has to come
  units: {Abel: A5 E, Misha: F5 W}
  orders: {Abel: {to: E5}, Misha: {to: E5}}
  dice: {abel/driving: 5, misha/driving: 4}
  events:
  - {type: contest, reason: race, winner: Abel, tiebreak: null,
     rolls: [{unit: Abel, die: 5, skill: 4}, {unit: Misha, die: 4, skill: 4}]}
  after: {Abel: {at: E5}, Misha: {at: F5, moved: false}}
- rule: the loser of a race stops short
  units: {Abel: A5 E, Misha: F5 W}
  orders: {Abel: {to: E5}, Misha: {to: E5}}
  dice: {abel/driving: 1, misha/driving: 4}
  after: {Abel: {at: D5}, Misha: {at: E5}}
- rule: friends race too
  units: {Abel: C5 E, Baker: G5 W, Misha: L1 S}
  orders: {Abel: {to: E5}, Baker: {to: E5}}
  dice: {abel/driving: 1, baker/driving: 2}
  events: [{type: contest, reason: race, winner: Baker}]
- rule: a tie goes to the better driver
  units: {Abel: C5 E, Misha: {at: G5, crew: {driver: {driving: 5}}}}
  orders: {Abel: {to: E5}, Misha: {to: E5}}
  dice: {abel/driving: 4, misha/driving: 3}
  events: [{type: contest, winner: Misha, tiebreak: skill}]
- rule: then to the higher mobility
  units: {Abel: C5 E, Misha: {at: G5, model: {ps_per_tonne: 13}}}
  orders: {Abel: {to: E5}, Misha: {to: E5}}
  dice: {abel/driving: 4, misha/driving: 4}
  events: [{type: contest, winner: Misha, tiebreak: mobility}]
- rule: then to a re-roll, as often as it takes
  units: {Abel: C5 E, Misha: G5 W}
  orders: {Abel: {to: E5}, Misha: {to: E5}}
  dice: {abel/driving: 4, misha/driving: 4, abel/driving/2: 2, misha/driving/2: 2,
         abel/driving/3: 1, misha/driving/3: 2}
  events: [{type: contest, winner: Misha, tiebreak: re-roll, rolls: [{rerolls: [2, 2]}, {rerolls: [2, 1]}]}]
- rule: an injured driver rolls at his reduced skill
  units: {Abel: {at: C5, crew: {driver: {stage: 3}}}, Misha: G5 W}
  orders: {Abel: {to: E5}, Misha: {to: E5}}
  dice: {abel/driving: 4, misha/driving: 3}
  events: [{type: contest, winner: Misha, rolls: [{skill: 4}, {skill: 2}]}]
- rule: entering one tile on one step is a crash, and does no damage
  units: {Abel: C5 E, Misha: E3 S}
  orders: {Abel: {to: G5}, Misha: {to: E7}}
  dice: {abel/driving: 2, misha/driving: 6}
  events: [{type: contest, reason: crash, winner: Misha, at: E5}]
  never: [{type: damage}]
  after: {Abel: {at: D5}, Misha: {at: E7}}
- rule: head-on, the higher roll takes the ground
  units: {Abel: C5 E, Misha: F5 W}
  orders: {Abel: {to: G5}, Misha: {to: B5}}
  dice: {abel/driving: 6, misha/driving: 1}
  events: [{type: contest, reason: crash, winner: Abel}]
  after: {Abel: {at: E5}, Misha: {at: F5}}
- rule: head-on in a lane is a crash even when one could have got out of it first
  map: {terrain: ".## .## .## ... .##"}
  units: {Abel: A1 S, Misha: A5 N}
  orders: {Abel: {to: A5}, Misha: {via: [A4], to: C4}}
  dice: {abel/driving: 1, misha/driving: 6}
  events: [{type: contest, reason: crash, winner: Misha}]
  after: {Abel: {at: A5}, Misha: {at: C4}}
- rule: neighbours cannot swap tiles
  units: {Abel: C5 E, Misha: D5 W}
  orders: {Abel: {to: D5}, Misha: {to: C5}}
  events: [{type: contest, reason: crash}]
  after: {Abel: {at: C5}, Misha: {at: D5}}
- rule: the blocker shuts the way
  units: {Abel: C5 E, Misha: D2 S}
  orders: {Abel: {to: G5}, Misha: {to: D5}}
  dice: {abel/driving: 1, misha/driving: 3}
  events: [{type: contest, reason: block, winner: Misha, at: D5}]
  after: {Abel: {at: C5}, Misha: {at: D5}}
- rule: or the other slips through first
  units: {Abel: C5 E, Misha: F4 S}
  orders: {Abel: {to: G5}, Misha: {to: F5}}
  dice: {abel/driving: 5, misha/driving: 3}
  events: [{type: contest, reason: block, winner: Abel}]
  after: {Abel: {at: G5}, Misha: {at: F5}}
- rule: a tank that pulls up in front of another blocks it, whatever the dice
  units: {Abel: A1 S, Misha: A3 S}
  orders: {Abel: {to: A5}, Misha: {to: A4}}
  dice: {abel/driving: 6, misha/driving: 1}
  events: [{type: contest, reason: block, winner: Abel, moot: true}]
  after: {Abel: {at: A3}, Misha: {at: A4}}
- rule: the roll of a tank that only follows is shown where others contest its way
  units: {Abel: B5 E, Baker: C5 E, Misha: H5 W}
  orders: {Abel: {to: C5}, Baker: {to: F5}, Misha: {to: F5}}
  dice: {abel/driving: 2}
  events: [{type: contest, reason: race}, {type: ranking, unit: Abel, die: 2, skill: 4}]
- rule: a column is no contest
  units: {Abel: C5 E, Baker: D5 E, Misha: L1 S}
  orders: {Abel: {to: G5}, Baker: {to: H5}}
  never: [{type: contest}]
  after: {Abel: {at: G5}, Baker: {at: H5}}
- rule: ways that cross at different moments are no contest
  units: {Abel: D5 E, Misha: E2 S}
  orders: {Abel: {to: H5}, Misha: {to: E6}}
  never: [{type: contest}]
  after: {Abel: {at: H5}, Misha: {at: E6}}
- rule: diagonal ways may cross
  units: {Abel: C5 E, Misha: D5 W}
  orders: {Abel: {to: D4}, Misha: {to: C4}}
  never: [{type: contest}]
  after: {Abel: {at: D4}, Misha: {at: C4}}
- rule: a ring of three rotates
  units: {Abel: C5 E, Baker: D5 N, Misha: D4 W}
  orders: {Abel: {to: D5}, Baker: {to: D4}, Misha: {to: C5}}
  never: [{type: contest}]
  after: {Abel: {at: D5}, Baker: {at: D4}, Misha: {at: C5}}
- rule: the loser of a race may block a third tank
  units: {Abel: C5 E, Baker: D2 S, Misha: G5 W}
  orders: {Abel: {to: E5}, Baker: {to: D6}, Misha: {to: E5}}
  dice: {misha/driving: 6, abel/driving: 4, baker/driving: 2}
  events:
  - {type: contest, reason: race, winner: Misha}
  - {type: contest, reason: block, winner: Abel, at: D5}
  after: {Misha: {at: E5}, Abel: {at: D5}, Baker: {at: D4}}
- rule: a better roll is no use to a tank that is boxed in behind its rival
  units: {Abel: C5 E, Misha: D5 E}
  orders: {Abel: {to: F5}, Misha: {to: F5}}
  dice: {abel/driving: 6, misha/driving: 1}
  events: [{type: contest, reason: race, winner: Abel, moot: true}]
  after: {Abel: {at: E5}, Misha: {at: F5}}
