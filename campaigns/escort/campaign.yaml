# An escort. It teaches an objective, reinforcements, and an action with a target.
# Three turns of orders come with it:
#   tankery start
#   tankery turn orders/1/*.txt
#   tankery turn orders/2/*.txt
#   tankery turn orders/3/*.txt
format: 1
name: The Milk Run
forum:
  engine: smf                # smf, phpbb or xenforo
  timezone: UTC              # the zone in which your browser shows post times
  gm: [Marshal]              # your own name on the forum
turn_length: 3 days

rules:
  preset: sport
  crews_with_sense: true
  traits:
    overloaded: [{roll: move, add: -3}]
  statuses:
    screened: [{roll: difficulty, add: 3}]
  actions:
    screen:
      about: A tank puts its bulk between a neighbour and the guns.
      words: [take shots for, shepherd]
      target: friend
      costs: shot
      when: {range: 1, unit: {vehicle: [M4 Sherman, Cromwell]}}
      do:
        - {say: "{unit} shoulders in beside {target}."}
        - {status: screened, unit: target, turns: 1}

teams:
  Dairy:
    player: ottoline
    units:
      Churn: {vehicle: Lorry, traits: [overloaded]}
      Cheddar: {vehicle: M4 Sherman}
      Stilton: {vehicle: Cromwell}
  Highwaymen:
    player: barnaby
    units:
      Turpin: {vehicle: Panzer III}
      Bess: {vehicle: Panzer 38(t)}
