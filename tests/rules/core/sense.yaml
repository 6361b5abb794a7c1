# Misha is hidden behind the house, and Nadia is in the open.
given:
  map: {terrain: "....... .###... ....... ....... ......."}
  rules: {crews_with_sense: true}
  units: {Abel: C5 N, Misha: C1 S, Nadia: G5 W}
cases:
  - rule: a gunner whose target is hidden takes the best other shot
    orders: {Abel: {targets: [Misha]}}
    dice: {abel/shot/nadia: 1, abel/difficulty/nadia: 6}
    events: [{type: no_shot, target: Misha, reason: not in sight}, {type: shot, target: Nadia, at_will: true}]
  - rule: not when told "only"
    orders: {Abel: {targets: [Misha], only: true}}
    never: [{type: shot}]
  - rule: nor when the shot has a condition
    orders: {Abel: {targets: [Misha], only_if: [{range: {max: 9}}]}}
    never: [{type: shot}]
  - rule: without the setting there is no shot, and no turn
    rules: {crews_with_sense: false}
    orders: {Abel: {targets: [Misha]}}
    never: [{type: shot}]
    after: {Abel: {facing: N}}
  - rule: a tank that is given no facing ends with its front to where its target ends
    orders: {Abel: {to: B5, targets: [Nadia]}, Nadia: {to: E4}}
    dice: {abel/shot/nadia: 1, abel/difficulty/nadia: 6}
    after: {Abel: {at: B5, facing: E}}
  - rule: so a gun in the hull bears
    units: {Abel: {at: C5, facing: N, model: {turret: none}}}
    orders: {Abel: {targets: ["*"]}}
    dice: {abel/shot/nadia: 1, abel/difficulty/nadia: 6}
    events: [{type: shot, target: Nadia}]
  - rule: a facing that is ordered stands
    orders: {Abel: {to: B5, face: S, targets: [Nadia]}}
    dice: {abel/shot/nadia: 1, abel/difficulty/nadia: 6}
    after: {Abel: {facing: S}}
  - rule: a tank that holds its fire has no target to face
    orders: {Abel: {to: B5}}
    after: {Abel: {facing: W}}
  - rule: a rare round is not spent at will on a tank that has lost its gun
    units: {Nadia: {at: G5, facing: W, damage: {gun: destroyed}}}
    orders: {Abel: {targets: ["*"], ammo: APCR}}
    dice: {abel/shot/nadia: 1, abel/difficulty/nadia: 6}
    events: [{type: shot, ammo: AP}]
    after: {Abel: {rounds: {APCR: 3}}}
  - rule: it is when the target is named
    units: {Nadia: {at: G5, facing: W, damage: {gun: destroyed}}}
    orders: {Abel: {targets: [Nadia], ammo: APCR}}
    dice: {abel/shot/nadia: 1, abel/difficulty/nadia: 6}
    events: [{type: shot, ammo: APCR}]
  - rule: and at will on one that can shoot back
    orders: {Abel: {targets: ["*"], ammo: APCR}}
    dice: {abel/shot/nadia: 1, abel/difficulty/nadia: 6}
    events: [{type: shot, ammo: APCR}]
  - rule: a gun with only a few rounds keeps them
    units:
      Abel: {at: C5, facing: N, model: {gun: {shots: 2}}}
      Nadia: {at: G5, facing: W, damage: {gun: destroyed}}
    orders: {Abel: {targets: ["*"]}}
    events: [{type: no_shot, reason: saving rounds}]
    never: [{type: shot}]
  - rule: with `parting_shots`, a tank that is caught running for cover fires back from there, once
    rules: {parting_shots: true}
    units: {Misha: F1 W, Nadia: null}
    orders: {Abel: {targets: [Misha]}, Misha: {to: C1, targets: ["*"]}}
    dice:
      {abel/initiative: 6, misha/initiative: 1, abel/snap-shot/misha: 6, misha/dash/abel: 1,
       abel/shot/misha: 1, abel/difficulty/misha: 6, misha/shot/abel: 1, misha/difficulty/abel: 6}
    events: [{type: shot, unit: Abel, end: F1}, {type: shot, unit: Misha, start: F1}]
    never: [{type: no_shot, unit: Misha}]
    after: {Misha: {at: C1}}
