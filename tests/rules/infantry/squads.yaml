given:
  rules: {modules: [terrain, soldiers]}
  units:
    Abel: {at: E9, squad: First}
    Baker: {at: D9, squad: First}
    Cole: {at: E10, squad: First}
    Zed: {at: L1}
cases:
- rule: one order moves a squad in its shape, with no roll against itself
  orders: {Abel: {to: E2}, Baker: {to: E2}, Cole: {to: E2}}
  never: [{type: contest}]
  after: {Abel: {at: E7}, Baker: {at: D7}, Cole: {at: E8}}
- rule: the leader takes the tile that was named, and the rest gather round
  rules: {modules: [soldiers]}
  orders: {Abel: {to: G9}, Baker: {to: G9}, Cole: {to: G9}}
  after: {Abel: {at: G9}, Baker: {at: F9}, Cole: {at: G10}}
- rule: the best leader leads
  units: {Cole: {crew: {driver: {leadership: 5}}}}
  orders: {Abel: {to: G10}, Baker: {to: G10}, Cole: {to: G10}}
  after: {Cole: {at: G10}}
- rule: the next man succeeds a fallen leader
  units: {Abel: {stage: 6, out: crew lost}}
  orders: {Baker: {to: D7}, Cole: {to: D7}}
  after: {Baker: {at: D7}, Cole: {at: E8}}
- rule: a squad keeps to the pace of its slowest man
  units: {Baker: null, Cole: {kind: machine gunner}}
  orders: {Abel: {to: E2}, Cole: {to: E2}}
  events: [{type: move, unit: Abel, short: the squad keeps together}]
  after: {Abel: {at: E8}, Cole: {at: E9}}
- rule: a helpless man is left to follow
  units: {Cole: {stage: 4}}
  orders: {Abel: {to: E2}, Baker: {to: E2}, Cole: {to: E2}}
  after: {Abel: {at: E7}, Cole: {at: E9}}
- rule: a man with no neighbour must make for his leader, whatever he is told
  units: {Cole: {at: H9}}
  orders: {Cole: {to: L9}}
  events: [{type: rejoin, unit: Cole, other: Abel}]
  after: {Cole: {at: F9}}
- rule: a chain of neighbours reaches only as far as the leader's awareness
  units: {Cole: {at: C9}, Dunn: {at: B9, squad: First}, Eyre: {at: A9, squad: First}}
  events: [{type: rejoin, unit: Eyre}]
  never: [{type: rejoin, unit: Dunn}]
- rule: without the terrain rules nobody is called back
  rules: {modules: [soldiers]}
  units: {Cole: {at: H9}}
  orders: {Cole: {to: L9}}
  after: {Cole: {at: L9}}
- rule: a move to within two tiles starts close combat in place of fire, and the loser takes a die
  units: {Baker: null, Cole: null, Zed: {at: E5}}
  orders: {Abel: {to: E7, targets: [Zed]}, Zed: {targets: [Abel]}}
  dice: {abel/close-combat/zed: 4, zed/close-combat/abel: 3, abel/injury/zed.1: 2}
  events: [{type: fight, winner: Abel}, {type: injury, unit: Zed, after: 2}]
  never: [{type: shot}]
  then:
  - dice: {abel/close-combat/zed: 3, zed/close-combat/abel: 4}
    events: [{type: fight, winner: null}]
    never: [{type: injury}]
- rule: each man fights his nearest foe
  units: {Cole: null, Zed: {at: E5}}
  orders: {Abel: {to: E7}, Baker: {to: E7}}
  dice: {abel/close-combat/zed: 3, zed/close-combat/abel: 3, baker/close-combat/zed: 2, zed/close-combat/baker: 2}
  events: [{type: fight, unit: Abel}, {type: fight, unit: Baker}]
- rule: no man goes beyond his leader's awareness of three tiles
  orders: {Cole: {to: J10, tasks: [{kind: double}]}}
  events: [{type: move, unit: Cole, path: [F10, G10, H10]}]
- {rule: in the first edition he may, rules: {edition: 1}, orders: {Cole: {to: J10, tasks: [{kind: double}]}}, after: {Cole: {at: I10}}}
- rule: it is measured from where the leader ends
  orders: {Abel: {to: F9}, Cole: {to: J10, tasks: [{kind: double}]}}
  after: {Abel: {at: F9}, Cole: {at: I10}}
- rule: nor does the leader leave a man further behind
  orders: {Abel: {to: E2, tasks: [{kind: double}]}}
  after: {Abel: {at: E7}}
- rule: one man within two tiles engages both whole squads
  units: {Yuri: {at: E6, squad: Second}, Zed: {at: E5, squad: Second}}
  orders: {Abel: {to: E8}, Baker: {targets: [Zed]}, Cole: {targets: [Zed]}, Zed: {targets: [Cole]}}
  dice: {abel/close-combat/yuri: 3, yuri/close-combat/abel: 3, baker/close-combat/yuri: 3, yuri/close-combat/baker: 3, cole/close-combat/yuri: 3, yuri/close-combat/cole: 3, zed/close-combat/abel: 3}
  events: [{type: fight, unit: Abel}, {type: fight, unit: Baker}, {type: fight, unit: Cole}, {type: fight, unit: Zed}]
  never: [{type: shot}]
- rule: in the first edition only the two of them
  rules: {edition: 1}
  units: {Yuri: {at: E6, squad: Second}, Zed: {at: E5, squad: Second}}
  orders: {Abel: {to: E8}}
  never: [{type: fight, unit: Cole}, {type: fight, unit: Zed}]
- rule: close combat needs no line of sight
  map: {terrain: "..T..."}
  units: {Abel: {at: A1}, Baker: null, Cole: null, Zed: {at: D1}}
  orders: {Abel: {to: B1}}
  events: [{type: fight}]
- rule: but under fog it does
  rules: {fog: true}
  map: {terrain: "..T..."}
  units: {Abel: {at: A1}, Baker: null, Cole: null, Zed: {at: D1}}
  orders: {Abel: {to: B1}}
  never: [{type: fight}]
- rule: the soldier rules alone have no close combat
  rules: {modules: [soldiers]}
  units: {Baker: null, Cole: null, Zed: {at: E5}}
  orders: {Abel: {to: E7, targets: [Zed]}}
  events: [{type: shot}]
  never: [{type: fight}]
