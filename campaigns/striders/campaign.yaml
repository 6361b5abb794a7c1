# The walker rules, on two, four and six legs. Three turns of orders come with it:
#   tankery start
#   tankery turn orders/1/*.txt
#   tankery turn orders/2/*.txt
#   tankery turn orders/3/*.txt
format: 1
name: Striders
forum:
  engine: smf                # smf, phpbb or xenforo
  timezone: UTC              # the zone in which your browser shows post times
  gm: [Marshal]              # your own name on the forum
turn_length: 3 days

rules:
  crews_with_sense: true
  modules: [walkers]         # add momentum, and they must build up speed too

# A walker of your own needs only `walker:` beside the usual figures.
vehicles:
  Long Tom:
    like: Marabou
    walker: {legs: 2, class: medium, mount: shoulder}
    speed_kmh: 40

teams:
  Fen Company:
    player: hesper
    units:
      Docker: {vehicle: Stevedore}        # fitted for close combat
      Stilts: {vehicle: Long Tom}         # must brace to fire safely
      Peewit: {vehicle: Sandpiper}        # folds onto wheels
  Upland Guard:
    player: caradoc
    units:
      Dobbin: {vehicle: Packhorse}        # four legs
      Scarab: {vehicle: Dor Beetle}       # six legs and a howitzer
      Porter: {vehicle: Stevedore}
