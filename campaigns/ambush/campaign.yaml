# An ambush in fog. It teaches statuses, actions, and secret events that a unit sets off.
# Three turns of orders come with it:
#   tankery start
#   tankery turn orders/1/*.txt
#   tankery turn orders/2/*.txt
#   tankery turn orders/3/*.txt
format: 1
name: The Causeway Ambush
forum:
  engine: smf                # smf, phpbb or xenforo
  timezone: UTC              # the zone in which your browser shows post times
  gm: [Marshal]              # your own name on the forum
turn_length: 3 days

rules:
  preset: sport
  crews_with_sense: true
  fog: true
  statuses:
    # Under its nets a tank is seen from 3 tiles instead of the preset's 7, until it moves or fires.
    camouflaged:
      modifiers:
        - {roll: sight, add: -4, of: target}
        - {roll: initiative, add: 3}
      until: {any: [{unit: {moving: yes}}, {unit: {fired: yes}}]}
  actions:
    nets:
      words: [put up the nets, camouflage]
      costs: both
      when: {unit: {ground: [woods, orchard, hedge]}}
      do: [{status: camouflaged}]

teams:
  Column:
    player: ottoline
    units:
      Anvil: {vehicle: M4 Sherman}
      Bellows: {vehicle: M4 Sherman}
      Cinder: {vehicle: Cromwell}
  Poachers:
    player: barnaby
    units:
      Stoat:
        vehicle: Hetzer
        crew: [{name: Wenzel, post: gunner, traits: [eagle eye]}]   # a trait of the preset's
      Weasel: {vehicle: Panzer IV H}
