given:
  units: {Abel: {at: C9}, Misha: C5 S}
cases:
- {rule: a thrown track is easy, units: {Abel: {damage: {tracks: shot off}}}, events: [{type: test, difficulty: -2}]}
- {rule: damaged tracks are normal, units: {Abel: {damage: {tracks: damaged}}}, events: [{type: test, difficulty: 0}]}
- {rule: a jam is easy, units: {Abel: {damage: {turret: jammed}}}, events: [{type: test, difficulty: -2}]}
- {rule: a bad jam is difficult, units: {Abel: {damage: {turret: badly jammed}}}, events: [{type: test, difficulty: 2}]}
- {rule: a gun is very difficult, units: {Abel: {damage: {gun: damaged}}}, events: [{type: test, difficulty: 4}]}
- {rule: a leak is easy, units: {Abel: {damage: {fuel: leak}}}, after: {Abel: {damage: {fuel: ok}, fuel: 9}}}
- {rule: a large leak is normal, units: {Abel: {damage: {fuel: large leak}}}, events: [{type: test, difficulty: 0}]}
- rule: a tie fails, and the crew may try again
  units: {Abel: {damage: {gun: damaged}}}
  dice: {abel/repair/abel.commander: 3, abel/repair-against/abel.commander: 3}
  after: {Abel: {damage: {gun: damaged}}}
  then: [{dice: {abel/repair/abel.commander: 4, abel/repair-against/abel.commander: 3}, after: {Abel: {damage: {gun: ok}}}}]
- rule: a burst tank takes three difficult successes, not in a row
  units: {Abel: {damage: {fuel: burst}}}
  dice: &success {abel/repair/abel.commander: 6}
  events: [{type: test, difficulty: 2, remaining: 2}]
  then:
  - {dice: {abel/repair/abel.commander: 1, abel/repair-against/abel.commander: 6}}
  - {dice: *success, after: {Abel: {damage: {fuel: burst}}}}
  - {dice: *success, after: {Abel: {damage: {fuel: ok}}}}
- rule: one attempt a turn, on tracks, gun, fuel and turret in that order
  units: {Abel: {damage: {tracks: shot off, gun: damaged, fuel: leak, turret: jammed}, crew: {commander: {engineering: 10}}}}
  after: {Abel: {damage: {tracks: ok, gun: damaged}}}
  then:
  - {after: {Abel: {damage: {gun: ok, fuel: leak}}}}
  - {after: {Abel: {damage: {fuel: ok, turret: jammed}}}}
- rule: an order names the part
  units: {Abel: {damage: {tracks: shot off, turret: jammed}}}
  orders: {Abel: {tasks: [{kind: repair, what: turret}]}}
  after: {Abel: {damage: {tracks: shot off, turret: ok}}}
- rule: no repairs on the move
  units: {Abel: {damage: {turret: jammed}}}
  orders: {Abel: {to: C8, tasks: [{kind: repair}]}}
  events: [{type: idle, reason: not halted}]
  never: [{type: test}]
- rule: a man who fired does not mend
  units: {Abel: {damage: {tracks: damaged}, crew: {gunner: {engineering: 6}}}}
  orders: {Abel: {targets: [Misha]}}
  events: [{type: test, task: repair, crew: commander}]
