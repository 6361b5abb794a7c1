given:
  units: {Abel: A1 E, Misha: E1 W}
  orders: {Abel: {targets: [Misha]}}
cases:
- {rule: woods block, map: {terrain: "..T.."}, events: [{type: no_shot, reason: not in sight}]}
- {rule: buildings block, map: {terrain: "..#.."}, never: [{type: shot}]}
- {rule: woods at either end do not, map: {terrain: "T...T"}, events: [{type: shot}]}
- {rule: ground higher than both ends blocks, map: {heights: {C1: 1}}, never: [{type: shot}]}
- {rule: ground as high as one end does not, map: {heights: {C1: 1, E1: 1}}, events: [{type: shot}]}
- {rule: vehicles do not block, units: {Baker: C1 N}, events: [{type: shot}]}
- rule: a line through a corner passes one blocking tile
  map: {terrain: ".T. ... ..."}
  units: {Misha: C3 W}
  events: [{type: shot}]
- rule: but not two
  map: {terrain: ".T. T.. ..."}
  units: {Misha: C3 W}
  never: [{type: shot}]

- &escape
  rule: a quicker gunner catches a tank on the last tile where it could be seen, and its move stands
  map: {terrain: "..... .TTT. ..... ....."}
  units: {Misha: D1 E, Sasha: A4 N}
  orders: {Abel: {targets: [Misha, Sasha]}, Misha: {via: [E1], to: E3}}
  dice: {abel/snap-shot/misha: 4, misha/dash/abel: 3, abel/shot/misha: 6, abel/difficulty/misha: 1,
         abel/damage/misha: 1, abel/location/misha: 3, abel/severity/misha: 4}
  events:
  - {type: contest, reason: escape, winner: Abel, rolls: [{unit: Abel, skill: 4}, {unit: Misha, skill: 4}]}
  - {type: shot, range: 4, end: E1, factors: {medium: 2, moving: 2}}
  - {type: damage, side: rear}
  after: {Misha: {at: E3, damage: {tracks: destroyed}}}
- <<: *escape
  rule: a slower gunner has no shot, not even at a second choice
  dice: {abel/snap-shot/misha: 2, misha/dash/abel: 3}
  events: [{type: contest, reason: escape, winner: Misha}]
  never: [{type: shot}]
  after: {}
- rule: the start of the move counts as seen
  map: {terrain: "..... .TTT. ....."}
  orders: {Misha: {to: E3}}
  dice: {abel/snap-shot/misha: 6, misha/dash/abel: 1, abel/shot/misha: 6, abel/difficulty/misha: 1}
  events: [{type: shot, end: E1}, {type: damage, side: front}]
- rule: the driver rolls at the skill that he drove with
  map: {terrain: "..... .TTT. ....."}
  units: {Baker: D3 E}
  orders: {Baker: {targets: [Misha]}, Misha: {to: E3}}
  dice: {baker/initiative: 6, abel/initiative: 1, baker/shot/misha: 6, baker/difficulty/misha: 1,
         baker/damage/misha: 1, baker/location/misha: 5, baker/severity/misha: 2, baker/victim/misha: 3,
         baker/injury/misha.driver: 3}
  events: [{type: injury, crew: driver, after: 3}, {type: contest, rolls: [{unit: Abel}, {unit: Misha, skill: 4}]}]

- &indirect
  rule: indirect fire adds four, ignores heights and strikes the top
  map: {terrain: "..T.. ..... .....", heights: {E1: 1}}
  units: {Abel: {at: A1, model: {gun: {indirect: true}}}, Baker: E3 N}
  orders: {Abel: {targets: [Misha], indirect: true}}
  dice: {abel/shot/misha: 6, abel/difficulty/misha: 1}
  events: [{type: shot, factors: {medium: 2, indirect: 4}}, {type: damage, side: top}]
- {<<: *indirect, rule: or is a band of its own, rules: {indirect: band}, events: [{type: shot, factors: {indirect: 4}}]}
- <<: *indirect
  rule: indirect fire needs a friend to spot, even in plain sight
  map: {}
  units: {Abel: {at: A1, model: {gun: {indirect: true}}}}
  dice: {}
  events: [{type: no_shot, reason: no spotter}]
- <<: *indirect
  rule: indirect fire needs a gun that can
  units: {Baker: E3 N}
  dice: {}
  events: [{type: no_shot, reason: no indirect fire}]
- <<: *indirect
  rule: indirect fire needs three tiles
  units: {Abel: {at: C2, model: {gun: {indirect: true}}}, Baker: E3 N}
  dice: {}
  events: [{type: no_shot, reason: too close}]
