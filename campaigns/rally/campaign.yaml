# The momentum rules, with one vehicle for each way of moving. Three turns of orders come with it:
#   tankery start
#   tankery turn orders/1/*.txt
#   tankery turn orders/2/*.txt
#   tankery turn orders/3/*.txt
format: 1
name: The Saltings Rally
forum:
  engine: smf                # smf, phpbb or xenforo
  timezone: UTC              # the zone in which your browser shows post times
  gm: [Marshal]              # your own name on the forum
turn_length: 3 days

rules:
  crews_with_sense: true
  modules: [momentum]

teams:
  Dust Devils:
    player: ottoline
    units:
      Biscuit: {vehicle: Tortoiseshell}   # tracks, and a slow turret
      Comet: {vehicle: Lurcher}           # wheels
      Flea: {vehicle: Hare}               # a bike
  Marsh Harriers:
    player: barnaby
    units:
      Dray: {vehicle: Drayman}            # a half-track
      Skip: {vehicle: Pondskater}         # a skimmer
      Midge: {vehicle: Gadfly}            # a jetbike
