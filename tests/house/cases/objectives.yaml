given:
  match: |
    victory: {mode: escort, unit: cart, tiles: A6-J6, turn_limit: 2}
    events: [{when: {enters: A9}, do: [{remove: it, wreck: yes}]}]
    deploy: {Cart: E8, Misha: E2}
cases:
  - rule: an escort wins when its unit arrives, though it has no gun
    orders: {Cart: {to: E6}}
    result: {winner: Red, reason: escort}

  - rule: it loses with its unit
    orders: {Cart: {to: A9}}
    result: {winner: Blue, reason: escort}

  - rule: it loses when time is up
    result: null
    then:
      - result: {winner: Blue, reason: escort}

  - rule: points come from ground, knock-outs and effects, and so many win
    match: |
      victory: {mode: points, tiles: E8, knockout: 2, points: 5}
      events: [{when: {turn: 2}, do: [{remove: Nina, wreck: yes}, {points: 1, team: Red}]}]
      deploy: {Abel: E8, Misha: E2, Nina: A1}
    state: {teams: [{points: 1}, {points: 0}]}
    result: null
    then:
      - result: {winner: Red, reason: points}
        state: {teams: [{points: 5}, {points: 0}]}

  - rule: points decide any match that the limit would leave drawn
    match: |
      victory: {turn_limit: 1}
      events: [{when: {unit: {at: E7}}, repeat: yes, do: [{points: 1}]}]
    orders: {Abel: {to: E7}}
    result: {winner: Red, reason: points}
