given:
  units: {Abel: {at: C9}, Misha: {at: C5}}
cases:
- {rule: a match goes on while both sides can fight, result: null}
- rule: the last side with a weapon wins
  units: {Misha: {damage: {turret: blown off}}}
  result: {winner: Red, reason: elimination}
- {rule: a mendable gun counts, units: {Misha: {damage: {gun: damaged}}}, result: null}
- rule: all may lose
  orders: {Abel: {tasks: [{kind: surrender}]}, Misha: {tasks: [{kind: surrender}]}}
  result: {winner: null, reason: all lost}
- rule: the turn limit is a draw
  victory: {turn_limit: 2}
  result: null
  then: [{result: {winner: null, reason: turn limit}}]
- rule: losing the flag tank loses the match
  victory: {mode: flag}
  units: {Misha: {flag: true}, Sasha: L1 S}
  orders: {Misha: {tasks: [{kind: bail out}]}}
  result: {winner: Red, reason: flag}
- rule: a flag tank with its turret off is knocked out
  victory: {mode: flag}
  units: {Misha: {flag: true, damage: {turret: blown off}}, Sasha: L1 S}
  result: {winner: Red, reason: flag}
- rule: a flag means nothing in a fight to the last
  units: {Misha: {flag: true, out: exploded}, Sasha: L1 S}
  result: null
- rule: with three sides a beaten one stands down and the rest fight on
  victory: {mode: flag}
  units: {Misha: {flag: true, out: exploded}, Sasha: L1 S, Tom: {at: A1, team: Green}}
  events: [{type: defeat, team: Blue, reason: flag}]
  after: {Sasha: {out: surrendered}}
  result: null
- rule: the ground goes to whoever held it alone for most turns
  victory: {mode: hold, tiles: [C9, C8], turn_limit: 3}
  events: [{type: hold, team: Red, turns: 1}]
  then:
  - {orders: {Misha: {to: C8}}, never: [{type: hold}]}
  - {result: {winner: Red, reason: hold}}
- rule: holding it long enough wins at once
  victory: {mode: hold, tiles: [C5], turns: 1}
  result: {winner: Blue, reason: hold}
- rule: players place their units and their flag, and nobody fires
  deploying: [Abel, Baker]
  map: {zones: {Red: [A12, B12, C9, D9]}}
  units: {Abel: {flag: true}, Baker: D9 N}
  orders: {Baker: {to: A12, face: NE, tasks: [{kind: flag}]}, Misha: {targets: null}}
  never: [{type: shot}]
  after: {Abel: {at: C9, flag: false, fuel: 10}, Baker: {at: A12, facing: NE, flag: true}}
- rule: two units sent to one tile end side by side
  deploying: [Abel, Baker]
  map: {zones: {Red: [A12, B12, C9, D9]}}
  units: {Baker: D9 N}
  orders: {Abel: {to: A12}, Baker: {to: A12}}
  events: [{type: deploy, unit: Baker, at: B12, wanted: A12}]
- rule: a side that names no flag has it on its first unit
  victory: {mode: flag}
  deploying: [Abel, Baker, Misha, Nina]
  units: {Baker: D9 N, Nina: D5 S}
  orders: {Nina: {tasks: [{kind: flag}]}}
  events: [{type: deploy, unit: Abel, flag: true}]
  after: {Abel: {flag: true}, Baker: {flag: false}, Misha: {flag: false}, Nina: {flag: true}}
- rule: a side left without a flag in mid-match gives it to its first unit that can fight
  victory: {mode: flag}
  units: {Abel: {out: exploded}, Baker: D9 N}
  after: {Abel: {flag: false}, Baker: {flag: true}}
  result: null
