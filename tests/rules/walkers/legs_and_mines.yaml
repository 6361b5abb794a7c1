given:
  rules: {modules: [walkers]}
  units: {Abel: {at: E8, model: {locomotion: walker, walker: {legs: 4}}}, Misha: E4 S}
cases:
- rule: a hit on the tracks damages a random leg, which a halted crew can mend
  orders: {Misha: {targets: [Abel]}, Abel: {to: E7}}
  dice: {misha/shot/abel: 6, misha/difficulty/abel: 1, misha/damage/abel: 1, misha/location/abel: 3, misha/severity/abel: 3, misha/leg/abel: 2}
  events: [{type: damage, effect: leg damaged}, {type: leg, die: 2, speed: 1/2}]
  after: {Abel: {damage: {tracks: ok}}}
  then:
  - {orders: {Abel: {to: L7}}, after: {Abel: {at: G7}}}
  - dice: {abel/repair/abel.commander: 6, abel/repair-against/abel.commander: 1}
    events: [{type: test, what: legs, difficulty: 0}]
  - {orders: {Abel: {to: L7}}, after: {Abel: {at: K7}}}
- rule: severity 4 cripples it for good
  orders: {Misha: {targets: [Abel]}}
  dice: {misha/shot/abel: 6, misha/difficulty/abel: 1, misha/damage/abel: 1, misha/location/abel: 3, misha/severity/abel: 4}
  events: [{type: leg, harm: crippled}]
  never: [{type: test}]
- rule: a bad leg cannot be dragged over an obstacle
  map: {terrain: ". . h ."}
  units: {Abel: {at: A4, modules: {walkers: {legs: [{number: 1, harm: crippled}]}}}, Misha: A1 S}
  orders: {Abel: {to: A2}}
  events: [{type: move, path: [], short: no way}]
- rule: save with two arms, a quarter check and a d6 of actions
  map: {terrain: ". . h ."}
  units: {Abel: {at: A4, model: {walker: {arms: 2}}, modules: {walkers: {legs: [{number: 1, harm: crippled}]}}}, Misha: A1 S}
  orders: {Abel: {to: A2}}
  dice: {abel/hauling: 3, abel/haul: 4}
  events: [{type: check, needs: 3, passed: true}, {type: action, action: haul, left: 2}]
  after: {Abel: {at: A3}}
  then:
  - {orders: {Abel: {to: A2}}, after: {Abel: {at: A3}}}
  - {orders: {Abel: {to: A2}}, after: {Abel: {at: A2}}}
- {rule: a hasty minefield misses on 8, map: {mines: {E7: hasty}}, orders: {Abel: {to: E7}}, dice: {abel/mine: 8}, events: [{type: mine, needs: 7, hit: false}]}
- rule: an improved one strikes on 9, and 9 or more is a leg's severity roll
  map: {mines: {E7: improved}}
  orders: {Abel: {to: E7}}
  dice: {abel/mine: 9, abel/blast: 9, abel/blast-severity: 2}
  events: [{type: leg, harm: jarred}]
  never: [{type: fall}]
- rule: a tricky one strikes on 11, and 1 to 4 brings it down too
  map: {mines: {E7: tricky}}
  orders: {Abel: {to: E7}}
  dice: {abel/mine: 11, abel/blast: 4, abel/blast-severity: 1}
  events: [{type: fall}]
  never: [{type: leg}]
- rule: 5 to 8 takes off a leg as well
  map: {mines: {E7: hasty}}
  orders: {Abel: {to: E7}}
  dice: {abel/mine: 1, abel/blast: 8}
  events: [{type: leg, harm: lost}, {type: fall}]
- rule: a tank stops on the mine and rolls for its tracks
  map: {mines: {E5: hasty}}
  orders: {Misha: {to: E7}}
  dice: {misha/mine: 1, misha/blast-severity: 5}
  after: {Misha: {at: E5, damage: {tracks: destroyed}}}
