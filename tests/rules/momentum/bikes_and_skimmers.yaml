given:
  rules: {modules: [momentum]}
  units: {Abel: {at: E10}, Misha: L1 S}
cases:
- {rule: a bike at rest turns any way for nothing, units: {Abel: {model: {locomotion: bike}}}, orders: {Abel: {to: E12}}, events: [{type: move, path: [E11, E12], facing: S}]}
- rule: a rolling bike turns a right angle
  units: {Abel: {model: {locomotion: bike}, modules: {momentum: {heading: N}}}}
  orders: {Abel: {to: L10}}
  events: [{type: move, path: [F10, G10, H10]}]
- rule: a bike that stops faces any way
  units: {Abel: {model: {locomotion: bike}, modules: {momentum: {heading: N}}}}
  orders: {Abel: {face: S}}
  after: {Abel: {facing: S}}
- {rule: a bike never reverses, units: {Abel: {model: {locomotion: bike}}}, orders: {Abel: {to: E12, reverse: true}}, after: {Abel: {at: E10}}}
- rule: a rolling bike at the double catches air over a hill
  map: {heights: {E8: 1}}
  units: {Abel: {model: {locomotion: bike}, modules: {momentum: {heading: N}}}}
  orders: {Abel: {to: E1, tasks: [{kind: double}]}}
  events: [{type: air}]
  after: {Abel: {at: E2}}
- rule: but not on the flat
  units: {Abel: {model: {locomotion: bike}, modules: {momentum: {heading: N}}}}
  orders: {Abel: {to: E1, tasks: [{kind: double}]}}
  never: [{type: air}]
  after: {Abel: {at: E4}}
- rule: a skimmer has a free right angle at the end, and its marker points the way that it went
  units: {Abel: {model: {locomotion: skimmer}}}
  orders: {Abel: {to: E8, face: E}}
  after: {Abel: {at: E8, facing: E, modules: {momentum: {heading: N}}}}
  then:
  - orders: {Abel: {to: K6}}
    events: [{type: move, path: [E7, E6], modes: [drift, drift]}, {type: move, path: [F6, G6, H6, I6]}]
- rule: a skimmer that stops still drifts, and may fire
  units: {Abel: {model: {locomotion: skimmer}, modules: {momentum: {heading: N}}}}
  orders: {Abel: {to: E10, targets: [Misha]}}
  events: [{type: halt, hard: false}, {type: shot}]
  after: {Abel: {at: E8, moved: true, modules: {momentum: {heading: null}}}}
- rule: stopping dead has no drift, and counts as the double
  units: {Abel: {model: {locomotion: skimmer}, modules: {momentum: {heading: N}}}}
  orders: {Abel: {targets: [Misha], tasks: [{kind: hard stop}]}}
  never: [{type: shot}]
  after: {Abel: {at: E10, modules: {momentum: {heading: null}}}}
- rule: a skimmer under way cannot back up
  units: {Abel: {model: {locomotion: skimmer}, modules: {momentum: {heading: N}}}}
  orders: {Abel: {to: E12, reverse: true}}
  after: {Abel: {at: E8}}
- rule: drift stops short of a unit, even one that is about to leave
  units: {Abel: {model: {locomotion: skimmer}, modules: {momentum: {heading: N}}}, Baker: E8 E}
  orders: {Baker: {to: G8}}
  after: {Abel: {at: E9}}
- {rule: drift stops at the edge, units: {Abel: {at: E2, model: {locomotion: skimmer}, modules: {momentum: {heading: N}}}}, after: {Abel: {at: E1, out: null}}}
- rule: a skimmer ignores water, mud and hills
  map: {terrain: "L . ~ m .", heights: {A3: 2}}
  units: {Abel: {at: A5, model: {locomotion: skimmer, speed_kmh: 80}}, Misha: null, Baker: null}
  orders: {Abel: {to: A1}}
  never: [{type: bog_check}]
  after: {Abel: {at: A1}}
- rule: woods and walls cost it double, and a check
  map: {terrain: ". . # . ."}
  units: {Abel: {at: A5, model: {locomotion: skimmer, speed_kmh: 80}}, Misha: null}
  orders: {Abel: {to: A1}}
  dice: {abel/bog: 2}
  after: {Abel: {at: A2}}
- rule: drift into woods is one check, and setting off from them another
  map: {terrain: ". . T . ."}
  units: {Abel: {at: A5, model: {locomotion: skimmer}, modules: {momentum: {heading: N}}}, Misha: null}
  orders: {Abel: {to: A1}}
  dice: {abel/bog: 2, abel/bog/2: 3}
  events: [{type: bog_check, dice: [2], leaving: false}, {type: bog_check, dice: [3], leaving: true}]
  after: {Abel: {at: A1}}
- rule: a jetbike at rest turns any way, and has the skimmer's last turn too
  units: {Abel: {model: {locomotion: jetbike}}}
  orders: {Abel: {to: E12, face: W}}
  after: {Abel: {at: E12, facing: W, modules: {momentum: {heading: S}}}}
- rule: a jetbike under way drifts, then turns a right angle
  units: {Abel: {model: {locomotion: jetbike}, modules: {momentum: {heading: N}}}}
  orders: {Abel: {to: H8}}
  after: {Abel: {at: H8}}
- rule: a jetbike that stops faces any way
  units: {Abel: {model: {locomotion: jetbike}, modules: {momentum: {heading: N}}}}
  orders: {Abel: {face: S}}
  after: {Abel: {at: E8, facing: S}}
- rule: a jetbike that bogs at speed dies with its riders
  map: {terrain: ". . T . ."}
  units: {Abel: {at: A5, model: {locomotion: jetbike}, modules: {momentum: {heading: N}}}, Misha: null}
  dice: {abel/bog: 1, abel/bog/2: 1}
  after: {Abel: {out: destroyed, crew: {driver: {stage: 6}, gunner: {stage: 6}}}}
- rule: from rest it only bogs
  map: {terrain: ". . T ."}
  units: {Abel: {at: A4, model: {locomotion: jetbike}}, Misha: null}
  orders: {Abel: {to: A1}}
  dice: {abel/bog: 1}
  after: {Abel: {out: null, modules: {momentum: {bog: bogged}}}}
