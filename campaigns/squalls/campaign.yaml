# Changing weather. It teaches timed events, weather, tests, and a match that is won on points.
# Three turns of orders come with it:
#   tankery start
#   tankery turn orders/1/*.txt
#   tankery turn orders/2/*.txt
#   tankery turn orders/3/*.txt
format: 1
name: Squalls on the Beacon
forum:
  engine: smf                # smf, phpbb or xenforo
  timezone: UTC              # the zone in which your browser shows post times
  gm: [Marshal]              # your own name on the forum
turn_length: 3 days

rules:
  preset: sport
  crews_with_sense: true
  weather:
    rain:
      modifiers:
        - {roll: move, add: -1}
        - {roll: driving, add: -1}
    storm:
      sight_range: 3
      modifiers:
        - {roll: move, add: -1}
        - {roll: shot, add: -1, when: {not: {unit: {trait: old salt}}}}
  traits:
    old salt: {about: Shoots as well in a storm as out of one.}
  statuses:
    stuck: {stops: [move]}

teams:
  Larks:
    player: ottoline
    units:
      Pipit: {vehicle: Cromwell}
      Linnet: {vehicle: M4 Sherman, traits: [old salt]}
  Gulls:
    player: barnaby
    units:
      Tern: {vehicle: Cromwell}
      Skua: {vehicle: M4 Sherman, traits: [old salt]}
