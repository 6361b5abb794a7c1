given:
  units: {Abel: {at: C9}, Baker: L12 N, Misha: C5 S}
cases:
- rule: the chosen man fights an engine fire, and takes a die even if he fails
  units: {Abel: {damage: {fire: engine}}}
  orders: {Abel: {tasks: [{kind: firefight, who: loader}]}}
  dice: {abel/firefight/abel.loader: 1, abel/firefight-against/abel.loader: 3, abel/injury/abel.loader: 3}
  after: {Abel: {damage: {fire: engine}, crew: {loader: {stage: 3}}}}
- rule: a tank with an engine fire can shoot and pivot but not move
  units: {Abel: {damage: {fire: engine}}}
  orders: {Abel: {to: C8, face: NE, targets: [Misha]}}
  events: [{type: move, path: [], facing: NE, short: on fire}, {type: shot}]
- rule: a blaze stops move and shot, grows hotter, and burns those who do not get out
  units: {Abel: {damage: {fire: catastrophic}}}
  orders: {Abel: {to: C8, targets: [Misha]}}
  dice: {abel/firefight/abel.commander: 1, abel/firefight-against/abel.commander: 3,
         abel/escape/abel.commander: 1, abel/escape-against/abel.commander: 3, abel/injury/abel.commander: 1,
         abel/escape/abel.loader: 6}
  never: [{type: shot}]
  after: {Abel: {at: C9, out: null, crew: {loader: {at: C9}}}}
  then: [{events: [{type: test, task: firefight, difficulty: 3}]}]
- rule: a man who escapes drags one out
  units: {Abel: {damage: {fire: catastrophic}, crew: {commander: {stage: 4}, gunner: {stage: 4}, driver: {stage: 6}}}}
  dice: {abel/firefight/abel.loader: 1, abel/escape/abel.loader: 6, abel/injury/abel.gunner: 1}
  after: {Abel: {out: burnt out, crew: {commander: {at: C9}, gunner: {at: null}}}}
  then:
  - {dice: {abel/injury/abel.gunner: 3}, after: {Abel: {crew: {gunner: {stage: 6}, commander: {stage: 4}}}}}
  - {after: {Abel: {damage: {fire: none}}}}
- rule: bailing out takes the unconscious along
  units: {Abel: {crew: {gunner: {stage: 4}}}}
  orders: {Abel: {tasks: [{kind: bail out}], targets: null}}
  never: [{type: shot}, {type: test}]
  after: {Abel: {out: abandoned, crew: {commander: {at: C9}, gunner: {at: C9}}}}
- rule: bailing out of a blaze still takes the escape test
  units: {Abel: {damage: {fire: catastrophic}}}
  orders: {Abel: {tasks: [{kind: bail out}]}}
  events: [{type: test, task: escape}]
  never: [{type: test, task: firefight}]
- rule: a crew that surrenders is out unharmed
  orders: {Abel: {tasks: [{kind: surrender}]}, Misha: {targets: [Abel]}}
  never: [{type: shot}]
  after: {Abel: {out: surrendered}}
- rule: a halted neighbour gives up its shot to drag men out and give aid
  units:
    Abel: {out: burnt out, damage: {fire: inferno},
           crew: {commander: {stage: 5}, gunner: {stage: 4}, driver: {stage: 6}, loader: {stage: 6}}}
    Baker: D9 N
  orders: {Baker: {tasks: [{kind: rescue, unit: Abel}], targets: null}}
  dice: {baker/first-aid/baker.loader: 6}
  never: [{type: shot}, {type: injury}]
  after: {Abel: {crew: {commander: {stage: 4, at: C9}, gunner: {stage: 4, at: C9}}}}
- rule: a rescuer must first drive up
  units: {Abel: {out: crew lost}, Baker: F9 N}
  orders: {Baker: {tasks: [{kind: rescue, unit: Abel}]}}
  events: [{type: move, path: [E9, D9]}, {type: idle, task: rescue, reason: not halted}]
- rule: first aid is automatic, even from a man who drove
  units: {Abel: {crew: {commander: {stage: 5}, driver: {medicine: 5}}}}
  orders: {Abel: {to: C8}}
  dice: {abel/first-aid/abel.driver: 2, abel/first-aid-against/abel.driver: 6}
  after: {Abel: {crew: {commander: {stage: 4}}}}
- rule: a medic treats one patient, and the other dies at the end of the turn
  units: {Abel: {crew: {commander: {stage: 5}, gunner: {stage: 5}, driver: {stage: 4}}}}
  dice: {abel/first-aid/abel.loader: 6}
  events: [{type: death, crew: gunner, cause: wounds}]
  after: {Abel: {crew: {commander: {stage: 4}, gunner: {stage: 6}, driver: {stage: 4}}}}
- rule: an empty post is filled for this turn, at the new man's skill
  units: {Abel: {crew: {gunner: {stage: 4}}}}
  orders: {Abel: {tasks: [{kind: take post, who: loader, what: gunner}], targets: [Misha]}}
  events: [{type: seat, crew: loader, post: gunner}, {type: shot, gunner: loader, skill: 2}]
- rule: a swap with a man at his post counts from the next turn
  orders: {Abel: {tasks: [{kind: take post, who: loader, what: gunner}], targets: [Misha]}}
  dice: {abel/shot/misha: 1, abel/difficulty/misha: 6}
  events: [{type: shot, skill: 4}, {type: seat}]
  after: {Abel: {crew: {loader: {post: gunner}, gunner: {post: loader}}}}
  then: [{orders: {Abel: {targets: [Misha]}}, events: [{type: shot, skill: 2}]}]
- rule: one man, one post
  units: {Abel: {crew: {gunner: {stage: 4}}}}
  orders: {Abel: {tasks: [{kind: take post, who: driver, what: gunner}], to: C8}}
  events: [{type: move, short: no driver}]
- rule: skills stop at nought
  units: {Abel: {crew: {gunner: {stage: 3, gunnery: 1}}}}
  events: [{type: initiative, unit: Abel, skill: 0}]
