# Abel has gunnery 4 and 90 mm of penetration. At 4 tiles it hits 26 times in 36, which is 72%.
given:
  units: {Abel: E8 N, Misha: E4 S}
cases:
  - rule: a shot within the range asked for is taken
    orders: {Abel: {targets: [Misha], only_if: [{range: {max: 4}}]}}
    dice: {abel/shot/misha: 1, abel/difficulty/misha: 6}
    events: [{type: shot, unit: Abel, range: 4, hit: false}]
  - rule: past that range the unit holds its fire, and says why
    orders: {Abel: {targets: [Misha], only_if: [{range: {max: 3}}]}}
    events: [{type: no_shot, unit: Abel, reason: holding fire, target: Misha, unmet: range, found: 4}]
    never: [{type: shot}]
  - rule: range is measured after everyone has moved
    orders: {Abel: {targets: [Misha], only_if: [{range: {max: 3}}]}, Misha: {to: E5}}
    dice: {abel/shot/misha: 1, abel/difficulty/misha: 6}
    events: [{type: shot, unit: Abel, range: 3}]
  - rule: a flank shot is not taken at the front
    orders: {Abel: {targets: [Misha], only_if: [{aspect: [side, rear]}]}}
    events: [{type: no_shot, unmet: aspect, found: front}]
    never: [{type: shot}]
  - rule: it is taken when the target shows its side
    orders: {Abel: {targets: [Misha], only_if: [{aspect: [side, rear]}]}, Misha: {face: E}}
    dice: {abel/shot/misha: 6, abel/difficulty/misha: 1}
    events: [{type: shot, hit: true}, {type: damage, side: side}]
  - rule: odds are the chance to hit, as the report rounds it
    orders: {Abel: {targets: [Misha], only_if: [{odds: {min: 72}}]}}
    dice: {abel/shot/misha: 1, abel/difficulty/misha: 6}
    events: [{type: shot, chance: 13/18}]
  - rule: a target that moves spoils them
    orders: {Abel: {targets: [Misha], only_if: [{odds: {min: 51}}]}, Misha: {to: F4}}
    events: [{type: no_shot, unmet: odds, found: 42}]
    never: [{type: shot}]
  - rule: a round penetrates if the best die would do more than glance
    units: {Misha: {at: E4, facing: S, model: {armour: {front: 109}}}}
    orders: {Abel: {targets: [Misha], only_if: [{penetrates: true}]}}
    dice: {abel/shot/misha: 6, abel/difficulty/misha: 1, abel/damage/misha: 6, abel/severity/misha: 1}
    events: [{type: damage, value: -1, result: hit}]
  - rule: a millimetre more, and it cannot
    units: {Misha: {at: E4, facing: S, model: {armour: {front: 110}}}}
    orders: {Abel: {targets: [Misha], only_if: [{penetrates: true}]}}
    events: [{type: no_shot, unmet: penetrates}]
    never: [{type: shot}]
  - rule: '"if it moves" waits for a change of tile'
    orders: {Abel: {targets: [Misha], only_if: [{target: {moving: true}}]}, Misha: {face: E}}
    events: [{type: no_shot, unmet: target.moving}]
    never: [{type: shot}]
    then:
      - orders: {Abel: {targets: [Misha], only_if: [{target: {moving: true}}]}, Misha: {to: F4}}
        dice: {abel/shot/misha: 1, abel/difficulty/misha: 6}
        events: [{type: shot, unit: Abel}]
  - rule: overwatch takes whoever crosses the tile, and not the easier shot
    units: {Nadia: G7 N}
    orders: {Abel: {targets: ["*"], only_if: [{target: {enters: [F4]}}]}, Misha: {to: G4}}
    dice: {abel/shot/misha: 1, abel/difficulty/misha: 6}
    events: [{type: shot, target: Misha, end: G4}]
  - rule: with nobody there it holds
    orders: {Abel: {targets: ["*"], only_if: [{target: {enters: [F4]}}]}, Misha: {to: C4}}
    events: [{type: no_shot, unmet: target.enters}]
    never: [{type: shot}]
  - rule: one that crosses it and runs on into cover is caught if the gunner is quicker
    map: {terrain: "..... .##.. ..... ....."}
    units: {Abel: C4 N, Misha: E1 W}
    orders: {Abel: {targets: ["*"], only_if: [{target: {enters: [D1]}}]}, Misha: {to: B1}}
    dice: {abel/snap-shot/misha: 6, misha/dash/abel: 1, abel/shot/misha: 1, abel/difficulty/misha: 6}
    events: [{type: contest, reason: escape, winner: Abel}, {type: shot, target: Misha}]
  - rule: under fog, a tile that the side cannot see is not known to have been entered
    map: {terrain: "..... .##.. ..... ....."}
    rules: {fog: true}
    units: {Abel: C4 N, Misha: A1 E}
    orders: {Abel: {targets: ["*"], only_if: [{target: {enters: [C1]}}]}, Misha: {to: E1}}
    events: [{type: no_shot, unmet: target.enters}]
    never: [{type: shot}]
  - rule: a unit that waits to be fired upon acts after the others, whatever its initiative
    orders: {Abel: {targets: ["*"], only_if: [{unit: {fired_upon: true}}]}, Misha: {targets: [Abel]}}
    dice: {abel/initiative: 6, misha/initiative: 1, misha/shot/abel: 1, misha/difficulty/abel: 6}
    events: [{type: shot, unit: Misha}, {type: shot, unit: Abel}]
  - rule: it answers the one that fired, though another is nearer
    units: {Nadia: E7 N}
    orders: {Abel: {targets: ["*"], only_if: [{unit: {fired_upon: true}}]}, Misha: {targets: [Abel]}}
    dice: {misha/shot/abel: 1, misha/difficulty/abel: 6}
    events: [{type: shot, unit: Abel, target: Misha}]
  - rule: two that wait for each other both hold
    orders:
      Abel: {targets: ["*"], only_if: [{unit: {fired_upon: true}}]}
      Misha: {targets: ["*"], only_if: [{unit: {fired_upon: true}}]}
    dice: {abel/initiative: 6, misha/initiative: 1}
    events: [{type: no_shot, unit: Abel, unmet: unit.fired_upon}, {type: no_shot, unit: Misha}]
    never: [{type: shot}]
  - rule: a guard fires on whoever shoots at its friend, and is answered in turn
    units: {Baker: A8 N, Nadia: E7 N}
    orders:
      Abel: {targets: ["*"], only_if: [{target: {fired_at: [Baker]}}]}
      Misha: {targets: [Baker]}
      Nadia: {targets: ["*"], only_if: [{target: {fired_at: [Misha]}}]}
    dice:
      {nadia/initiative: 6, abel/initiative: 1, misha/shot/baker: 1, misha/difficulty/baker: 6,
       abel/shot/misha: 1, abel/difficulty/misha: 6}
    events:
      - {type: shot, unit: Misha}
      - {type: shot, unit: Abel, target: Misha}
      - {type: shot, unit: Nadia, target: Abel}
    never: [{type: no_shot}]
  - rule: a round that is kept for one target is not spent on another
    units: {Nadia: A4 S}
    orders:
      Abel: {targets: [Nadia], ammo: APCR, only_if: &kept [{any: [{target: {name: [Misha]}}, {not: {ammo: [APCR]}}]}]}
    dice: {abel/shot/nadia: 1, abel/difficulty/nadia: 6}
    events: [{type: shot, target: Nadia, ammo: AP}]
    then:
      - orders: {Abel: {targets: [Misha], only_if: *kept}}
        dice: {abel/shot/misha: 1, abel/difficulty/misha: 6}
        events: [{type: shot, target: Misha, ammo: APCR}]
        after: {Abel: {rounds: {APCR: 2}}}
  - rule: a target that fails is passed over for the next choice
    units: {Nadia: G7 N}
    orders: {Abel: {targets: [Misha, Nadia], only_if: [{range: {max: 3}}]}}
    dice: {abel/shot/nadia: 1, abel/difficulty/nadia: 6}
    events: [{type: no_shot, target: Misha, unmet: range}, {type: shot, target: Nadia}]
  - rule: all the conditions must hold
    map: {terrain: "..T.. ..... ..... ....."}
    units: {Abel: C4 N, Misha: C1 S}
    orders: {Abel: {targets: [Misha], only_if: [{range: {max: 3}}, {not: {target: {ground: [woods]}}}]}}
    events: [{type: no_shot, unmet: not, condition: {target: {ground: [woods]}}}]
    never: [{type: shot}]
